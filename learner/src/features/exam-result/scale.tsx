import type { Result } from '@hangil/shared/exams/attempt';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { shareOf } from './submitted';

interface Props {
  cuts: Result['levels'];
  score: number;
  maxScore: number;
}

/** The score on a bar of bands, each with its name above and its least score below. */
export function Scale({ cuts, score, maxScore }: Props): ReactNode {
  const t = useNamespace('exams');
  const bands = [{ name: '', from: 0 }, ...cuts]
    .map((cut, at) => ({ ...cut, span: (cuts[at]?.from ?? maxScore) - cut.from }))
    .filter(({ name, span }) => name || span > 0);
  return (
    <Box
      component="figure"
      aria-label={t('result.scale')}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        gap: '3px',
        m: 0,
        fontSize: '0.8125rem',
        lineHeight: '22px',
      }}
    >
      {bands.map(({ name, from, span }) => {
        const filled =
          score >= from + span ? 1 : Math.max(0, shareOf({ score: score - from, maxScore: span }));
        // A narrow band still has room for its labels.
        const letters = Math.min(8, Math.max(name.length, String(from).length));
        return (
          <Box
            key={`${from}-${name}`}
            sx={{ flex: `${Math.max(0, span)} 1 0`, minWidth: `${letters + 0.5}ch` }}
          >
            <Box
              title={name}
              sx={{
                height: 22,
                fontWeight: 800,
                overflow: 'hidden',
                whiteSpace: 'nowrap',
                textOverflow: 'ellipsis',
              }}
            >
              {name}
            </Box>
            <Box sx={{ height: 14, borderRadius: 0.5, bgcolor: 'divider', overflow: 'hidden' }}>
              <Box
                style={{ width: `${filled * 100}%` }}
                sx={{ height: 1, bgcolor: 'success.ink' }}
              />
            </Box>
            <Box sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
              {t('result.figure', { value: from })}
            </Box>
          </Box>
        );
      })}
    </Box>
  );
}
