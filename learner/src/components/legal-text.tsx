import { blocksOf } from '@hangil/shared/language/text-blocks';
import type { LegalPageName } from '@hangil/shared/legal/pages';
import { Box, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../lib/api';
import { useWording } from '../lib/i18n/use-wording';
import { Pending } from './states';

interface Props {
  document: LegalPageName;
  heading: 'h2' | 'h3';
}

export function LegalText({ document: page, heading }: Props): ReactNode {
  const { t, formatDate, language } = useWording();
  const { data, error, refetch } = useQuery({
    queryKey: ['legal', page, language],
    queryFn: () => api('GET /legal-pages/{page}', { params: { page }, query: { language } }),
  });
  if (!data) return <Pending title={t('legal.failed')} error={error} retry={refetch} />;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 1.25,
        overflowWrap: 'anywhere',
        whiteSpace: 'pre-line',
        '& ul': { display: 'grid', gap: 0.75, m: 0, pl: 3 },
        '& li::marker': { color: 'primary.ink' },
      }}
    >
      <Typography variant="body2" color="textSecondary">
        {/* With no offset, this is noon wherever the reader is, so the day stays the same. */}
        {t('legal.updated', { date: formatDate(`${data.updatedOn}T12:00`) })}
      </Typography>
      {blocksOf(data.body).map(({ kind, lines }, at) => {
        if (kind === 'list')
          return (
            <Typography key={at} component="ul">
              {lines.map((line, item) => (
                <li key={item}>{line}</li>
              ))}
            </Typography>
          );
        return kind === 'heading' ? (
          <Typography key={at} variant="h3" component={heading} sx={{ mt: 2 }}>
            {lines}
          </Typography>
        ) : (
          <Typography key={at}>{lines.join('\n')}</Typography>
        );
      })}
    </Box>
  );
}
