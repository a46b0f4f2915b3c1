import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { ProgressBar } from '../../components/progress-bar';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { Panel } from './panel';
import { shareOf } from './submitted';

interface Props {
  title: string;
  rows: { name: string; note?: string; score: number; maxScore: number }[];
}

export function ScoreBars({ title, rows }: Props): ReactNode {
  const t = useNamespace('exams');
  if (rows.length === 0) return null;
  return (
    <Panel title={title}>
      <Box component="ul" sx={{ display: 'grid', gap: 1.25, m: 0, p: 0, listStyle: 'none' }}>
        {rows.map((row, at) => (
          <li key={at}>
            <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1, mb: 0.25 }}>
              <Typography sx={{ flex: 1, fontWeight: 700 }}>
                {row.name}{' '}
                <Typography component="span" variant="body2" color="textSecondary">
                  {row.note}
                </Typography>
              </Typography>
              <Typography sx={{ fontWeight: 800 }}>{t('result.outOf', row)}</Typography>
            </Box>
            <ProgressBar share={shareOf(row)} label={row.name} />
          </li>
        ))}
      </Box>
    </Panel>
  );
}
