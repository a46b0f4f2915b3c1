import type { AttemptSummary } from '@hangil/shared/exams/attempt';
import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Fold } from '../../components/fold';
import { Tag } from '../../components/tag';
import { usePaths } from '../../lib/exam/use-paths';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { Panel } from './panel';
import { shareOf, type Submitted } from './submitted';

const MOST_BARS = 8;
const LISTED_UNFOLDED = 4;
const BAR_HEIGHT = 80;

interface Props {
  /** Latest first. */
  attempts: AttemptSummary[];
  shown: Submitted;
}

/** In shares of the total, since versions of one exam may differ in points. */
function Trend({ attempts, shown }: Props): ReactNode {
  const t = useNamespace('exams');
  return (
    <Box
      component="figure"
      aria-label={t('result.trend')}
      sx={{ display: 'flex', alignItems: 'end', justifyContent: 'center', gap: 0.75, m: 0 }}
    >
      {attempts
        .slice(0, MOST_BARS)
        .toReversed()
        .map((attempt) => (
          <Box
            key={attempt.id}
            sx={{
              flex: 1,
              maxWidth: 56,
              textAlign: 'center',
              fontSize: '0.75rem',
              fontWeight: 700,
            }}
          >
            {Math.round(shareOf(attempt) * 100)}%
            <Box
              style={{ height: 4 + shareOf(attempt) * BAR_HEIGHT }}
              sx={{
                border: 2,
                borderStyle: attempt.mode === 'practice' ? 'dashed' : 'solid',
                borderColor: 'primary.ink',
                borderRadius: '6px 6px 0 0',
                bgcolor: attempt.id === shown.id ? 'primary.ink' : 'primary.soft',
              }}
            />
          </Box>
        ))}
    </Box>
  );
}

export function Attempts({ attempts, shown }: Props): ReactNode {
  const { t: app, formatDate } = useWording();
  const t = useNamespace('exams');
  const paths = usePaths();
  if (attempts.length < 2) return null;
  return (
    <Panel title={t('result.attempts')}>
      <Trend attempts={attempts} shown={shown} />
      <Fold
        title={t('result.attemptCount', { count: attempts.length })}
        folded={attempts.length > LISTED_UNFOLDED}
      >
        {attempts.map((attempt) => (
          <Link
            key={attempt.id}
            component={RouterLink}
            to={paths.result(attempt.id)}
            onClick={() => window.scrollTo(0, 0)}
            aria-current={attempt.id === shown.id ? 'page' : undefined}
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 1,
              minHeight: 44,
              mx: -1,
              px: 1,
              py: 0.5,
              borderRadius: 1.5,
              color: 'inherit',
              textDecoration: 'none',
              '&[aria-current], &:hover': { bgcolor: 'primary.soft' },
            }}
          >
            <Box
              sx={{ flex: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5 }}
            >
              <Typography variant="body2">{formatDate(attempt.submittedAt)}</Typography>
              {attempt.level && (
                <Tag tone="primary">{app('tests.level', { name: attempt.level })}</Tag>
              )}
              {attempt.mode === 'practice' && <Tag tone="info">{t('result.practiceTag')}</Tag>}
              {attempt.awaiting > 0 && <Tag tone="warning">{t('result.provisional')}</Tag>}
            </Box>
            <strong>{t('result.outOf', attempt)}</strong>
          </Link>
        ))}
      </Fold>
    </Panel>
  );
}
