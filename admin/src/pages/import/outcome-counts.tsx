import type { ImportReport } from './importer';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../providers/wording';

export const OUTCOME_TONES = {
  created: 'success',
  updated: 'info',
  unchanged: 'neutral',
  skipped: 'error',
} as const;

type Counted = Pick<ImportReport, 'created' | 'updated' | 'unchanged' | 'problems'>;

export function OutcomeCounts({ report }: { report: Counted }): ReactNode {
  const { t, formatNumber } = useWording();
  const counts = { ...report, skipped: report.problems.length };
  return (
    <Box
      component="ul"
      aria-label={t('import.counts')}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
        gap: 1.5,
        m: 0,
        p: 0,
        listStyle: 'none',
      }}
    >
      {(['created', 'updated', 'unchanged', 'skipped'] as const).map((outcome) => {
        const tone = OUTCOME_TONES[outcome];
        const colours =
          counts[outcome] > 0 && tone !== 'neutral'
            ? { bgcolor: `${tone}.light`, color: `${tone}.main` }
            : { bgcolor: 'background.default', color: 'text.secondary' };
        return (
          <Box component="li" key={outcome} sx={{ px: 2, py: 1.5, borderRadius: 1, ...colours }}>
            <Typography sx={{ fontSize: '1.625rem', fontWeight: 800, lineHeight: 1.2 }}>
              {formatNumber(counts[outcome])}
            </Typography>{' '}
            <Typography variant="body2" sx={{ fontWeight: 700 }}>
              {t(`import.outcomes.${outcome}`)}
            </Typography>
          </Box>
        );
      })}
    </Box>
  );
}
