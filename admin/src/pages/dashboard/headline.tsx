import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { Tag } from '../../components/tag';
import { useWording } from '../../providers/wording';
import { useDayWording } from './day-wording';

export function Headline({ value, children }: { value: string; children: ReactNode }): ReactNode {
  return (
    <Box sx={{ mt: -1.5 }}>
      <Typography sx={{ fontSize: '2rem', fontWeight: 800, lineHeight: 1.25 }}>{value}</Typography>
      <Facts>{children}</Facts>
    </Box>
  );
}

interface TotalProps {
  figure: { total: number; before: number };
  format: (value: number) => string;
  children?: ReactNode;
}

/** A total, against the period before. A rise from nothing has no percentage. */
export function Total({ figure: { total, before }, format, children }: TotalProps): ReactNode {
  const { t } = useWording();
  const { formatShare } = useDayWording();
  return (
    <Headline value={format(total)}>
      {before > 0 && total !== before && (
        <Tag tone={total > before ? 'success' : 'warning'}>
          {t(total > before ? 'dashboard.up' : 'dashboard.down', {
            share: formatShare(Math.abs(total - before) / before),
          })}
        </Tag>
      )}
      <span>{t('dashboard.before', { value: format(before) })}</span>
      {children}
    </Headline>
  );
}
