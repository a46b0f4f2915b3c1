import { pickText } from '@hangil/shared/language/languages';
import { Box, Skeleton, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { IconTile } from '../../icon-tile';
import { api } from '../../../lib/api';
import { useWording } from '../../../lib/i18n/use-wording';
import { RetryCallout } from '../../retry-callout';

/** Other words built on the same characters. */
export function Relatives({ wordId: id }: { wordId: string }): ReactNode {
  const { t, language } = useWording();
  const { data, error, refetch } = useQuery({
    queryKey: ['relatives', id],
    queryFn: () => api('GET /words/{id}/relatives', { params: { id } }),
    staleTime: 60_000,
  });
  if (!data) {
    if (!error) return <Skeleton variant="rounded" height={48} />;
    return (
      <RetryCallout tone="error" retry={refetch}>
        {t('study.failed')}
      </RetryCallout>
    );
  }
  const roots = data.roots.filter(({ words }) => words.length > 0);
  if (roots.length === 0)
    return (
      <Typography variant="body2" color="textSecondary">
        {t('card.noRelatives')}
      </Typography>
    );
  return roots.map(({ character, words }) => (
    <Box key={character} sx={{ display: 'flex', gap: 1.5, mb: 1 }}>
      <IconTile tone="secondary" size={40}>
        <span lang="ko">{character}</span>
      </IconTile>
      <Box
        component="ul"
        aria-label={character}
        sx={{ display: 'grid', alignContent: 'center', gap: 0.5, m: 0, p: 0, listStyle: 'none' }}
      >
        {words.map((word) => {
          const meaning = pickText(word.meanings, language);
          return (
            <li key={word.id}>
              <b lang="ko">{word.word}</b> <span lang="ko">{word.hanja}</span>{' '}
              <Box component="span" lang="vi" sx={{ fontWeight: 700, color: 'secondary.ink' }}>
                {word.hanViet}
              </Box>{' '}
              <Typography lang={meaning?.language} variant="body2" color="textSecondary">
                {meaning?.text}
              </Typography>
            </li>
          );
        })}
      </Box>
    </Box>
  ));
}
