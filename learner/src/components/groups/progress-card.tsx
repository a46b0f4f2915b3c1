import type { GroupProgress } from '@hangil/shared/study/contract';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { Ring } from '../study/score';
import { type Standing, StandingMark } from './standing-mark';

export function ProgressCard({
  total,
  progress: { cards, lastTest },
}: {
  total: number;
  progress: GroupProgress;
}): ReactNode {
  const { t, formatDate } = useWording();
  const known = cards.filter((card) => card.known).length;
  const counts: [Standing, number][] = [
    ['known', known],
    ['learning', cards.length - known],
    ['new', total - cards.length],
  ];
  return (
    <Paper component="section" aria-label={t('groups.progress')} sx={{ p: 2 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2.5 }}>
        <Ring part={known} whole={total} size={88} />
        <Box component="ul" sx={{ flex: 1, display: 'grid', gap: 0.5, m: 0, p: 0 }}>
          {counts.map(([standing, count]) => (
            <Box
              component="li"
              key={standing}
              sx={{ display: 'flex', alignItems: 'center', gap: 1 }}
            >
              <StandingMark standing={standing} />
              <Box component="span" sx={{ flex: 1 }}>
                {t(`groups.standings.${standing}`)}
              </Box>{' '}
              <b>{count}</b>
            </Box>
          ))}
        </Box>
      </Box>
      {lastTest && (
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' }}
        >
          {t('groups.lastTest', {
            correct: lastTest.correct,
            total: lastTest.total,
            date: formatDate(lastTest.finishedAt),
          })}
        </Typography>
      )}
    </Paper>
  );
}
