import type { LearnerLabel, QuestionLabel } from '@hangil/shared/exams/teaching-contract';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Excerpt } from '../../components/excerpt';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';

interface Labels {
  nameOf: (learner: Pick<LearnerLabel, 'name'>) => string;
  /** Numbers may start again in each section, so the section is part of the name. */
  placeOf: (question: Pick<QuestionLabel, 'number' | 'section'>) => string;
  outOf: (score: number, maxScore: number) => string;
}

export function useLabels(): Labels {
  const { t, formatNumber } = useWording();
  return {
    nameOf: ({ name }) => name || t('teaching.deletedUser'),
    placeOf: ({ number, section }) =>
      [section, t('teaching.question', { number })].filter(Boolean).join(' · '),
    outOf: (score, maxScore) => `${formatNumber(score)} / ${formatNumber(maxScore)}`,
  };
}

export function QuestionName({ question }: { question: QuestionLabel }): ReactNode {
  const { placeOf } = useLabels();
  return (
    <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
      <Typography sx={{ fontWeight: 700 }}>
        <UserText>{placeOf(question)}</UserText>
      </Typography>
      <Excerpt>{question.text}</Excerpt>
    </Box>
  );
}
