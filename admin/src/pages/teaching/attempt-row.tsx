import type { AttemptListRow } from '@hangil/shared/exams/teaching-contract';
import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Facts } from '../../components/facts';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import { useLabels } from './labels';
import { attemptPath } from './paths';

type Sitting = Pick<AttemptListRow, 'submittedAt' | 'seconds' | 'mode' | 'version' | 'awaiting'>;

export function SittingFacts({ sitting }: { sitting: Sitting }): ReactNode {
  const { submittedAt, seconds, mode, version, awaiting } = sitting;
  const { t, formatDateTime } = useWording();
  return (
    <>
      <span>{formatDateTime(submittedAt)}</span>
      {mode === 'timed' ? (
        <span>{t('teaching.minutes', { count: Math.ceil(seconds / 60) })}</span>
      ) : (
        <Tag tone="neutral">{t('teaching.modes.practice')}</Tag>
      )}
      <span>{t('teaching.version', { version })}</span>
      {awaiting > 0 && <Tag tone="warning">{t('teaching.awaiting', { count: awaiting })}</Tag>}
    </>
  );
}

export function AttemptRow({ attempt }: { attempt: AttemptListRow }): ReactNode {
  const { id, learner, score, maxScore, level } = attempt;
  const { nameOf, outOf } = useLabels();
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        display: 'grid',
        gridTemplateColumns: '1fr auto',
        gap: '4px 16px',
        py: 1.5,
      }}
    >
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        <Link
          component={RouterLink}
          to={attemptPath(id)}
          color="textPrimary"
          sx={{ fontWeight: 700, '&::after': { content: '""', position: 'absolute', inset: 0 } }}
        >
          <UserText>{nameOf(learner)}</UserText>
        </Link>
        <Typography variant="body2" color="textSecondary">
          {learner.email}
        </Typography>
      </Box>
      <Box sx={{ textAlign: 'right' }}>
        <Typography sx={{ fontWeight: 800 }}>{outOf(score, maxScore)}</Typography>
        {level && (
          <Tag tone="info">
            <UserText>{level}</UserText>
          </Tag>
        )}
      </Box>
      <Box sx={{ gridColumn: 'span 2' }}>
        <Facts>
          <SittingFacts sitting={attempt} />
        </Facts>
      </Box>
    </Box>
  );
}
