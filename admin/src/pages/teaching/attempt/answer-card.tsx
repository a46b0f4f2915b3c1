import type { AnswerValue, ShownPassage } from '@hangil/shared/exams/attempt';
import { Box, Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { FoldButton, useFold } from '../../../components/ordered/fold';
import { Tag } from '../../../components/tag';
import { UserText } from '../../../components/user-text';
import { translated } from '../../../providers/translated';
import { useWording } from '../../../providers/wording';
import { useLabels } from '../labels';
import { Captioned, Material, Options, Passage } from '../paper-parts';
import { MarkForm, type MarkFormProps } from './mark-form';
import { WrittenAnswer } from './written-answer';

const TONES = {
  correct: 'success',
  partial: 'info',
  wrong: 'error',
  unanswered: 'neutral',
  awaiting: 'warning',
} as const;

function Overrule(props: MarkFormProps): ReactNode {
  const { t } = useWording();
  const fold = useFold(props.review.mark !== null || props.draft !== undefined, false);
  return (
    <div>
      <FoldButton {...fold}>{t('mark.overrule')}</FoldButton>
      {fold.open && <MarkForm {...props} />}
    </div>
  );
}

interface AnswerCardProps extends MarkFormProps {
  section: string;
  passage: ShownPassage | undefined;
  value: AnswerValue | undefined;
}

export function AnswerCard({ section, passage, value, ...marking }: AnswerCardProps): ReactNode {
  const { question, review } = marking;
  const { t } = useWording();
  const { placeOf, outOf } = useLabels();
  const id = useId();
  const written = question.kind !== 'choice';
  const markable = written && review.outcome !== 'unanswered';
  return (
    <Card component="section" aria-labelledby={id} sx={{ p: { xs: 2, sm: 3 } }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 2 }}>
        <Typography id={id} variant="h2" sx={{ mr: 'auto' }}>
          <UserText>{placeOf({ number: question.number, section })}</UserText>
        </Typography>
        <Tag tone={TONES[review.outcome]}>{t(`attempt.outcomes.${review.outcome}`)}</Tag>
        {review.outcome !== 'awaiting' && <b>{outOf(review.score, question.points)}</b>}
      </Box>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { lg: markable ? '3fr 2fr' : null },
          gap: '16px 32px',
        }}
      >
        <Stack spacing={1.5} sx={{ minWidth: 0 }}>
          {passage && <Passage material={passage} />}
          <Material material={question} />
          {written ? (
            <WrittenAnswer question={question} review={review} value={value} />
          ) : (
            <Options
              options={question.options}
              correct={review.correct}
              chosen={typeof value === 'number' ? value : undefined}
            />
          )}
          <Captioned caption={t('paper.modelAnswer')}>{review.modelAnswer}</Captioned>
          <Captioned caption={t('fields.explanation')}>
            {translated('explanation', review)}
          </Captioned>
        </Stack>
        {markable &&
          (question.kind === 'essay' ? <MarkForm {...marking} /> : <Overrule {...marking} />)}
      </Box>
    </Card>
  );
}
