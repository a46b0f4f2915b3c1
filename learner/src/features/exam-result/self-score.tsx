import { pointsOf, sumOf } from '@hangil/shared/exams/outline';
import { Box, Button, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Callout } from '../../components/callout';
import { Fold } from '../../components/fold';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import type { Reviewed } from './outcomes';
import { resultKey } from './submitted';

/** The coarsest step that still lets a slider reach its end. */
const stepFor = (points: number): number => [1, 0.5].find((step) => points % step === 0) ?? 0.01;

export function SelfScore({
  attemptId,
  question,
  review,
}: Reviewed & { attemptId: string }): ReactNode {
  const t = useNamespace('exams');
  const client = useQueryClient();
  const lines =
    review.rubric.length > 0
      ? review.rubric
      : [{ name: t('review.overall'), points: question.points }];
  const [scores, setScores] = useState(review.selfScores ?? lines.map(() => 0));
  const save = useMutation({
    mutationFn: () =>
      api('PUT /attempts/{id}/self-scores/{questionId}', {
        params: { id: attemptId, questionId: question.id },
        body: { scores },
      }),
    onSuccess: (attempt) => client.setQueryData(resultKey(attemptId), attempt),
  });
  const total = t('result.outOf', {
    score: sumOf(scores),
    maxScore: pointsOf(lines),
  });
  return (
    <Fold title={t('review.selfScore')} folded={review.mark !== null}>
      <Box sx={{ display: 'grid', gap: 1 }}>
        <Typography variant="body2" color="textSecondary">
          {t('review.selfScoreText')}
        </Typography>
        {lines.map(({ name, points }, at) => (
          <div key={at}>
            <Box aria-hidden sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
              {name}
              <strong>{t('result.outOf', { score: scores[at], maxScore: points })}</strong>
            </Box>
            <Box
              component="input"
              type="range"
              aria-label={name}
              max={points}
              step={stepFor(points)}
              value={scores[at]}
              onChange={({ target }) => setScores(scores.with(at, target.valueAsNumber))}
              sx={{
                display: 'block',
                width: 1,
                height: 44,
                m: 0,
                color: 'primary.ink',
                accentColor: 'currentColor',
              }}
            />
          </div>
        ))}
        {review.selfScores?.every((score, at) => score === scores[at]) && (
          <Callout tone="success">{t('review.selfScored', { total })}</Callout>
        )}
        <Button variant="outlined" loading={save.isPending} onClick={() => save.mutate()}>
          {t('review.saveSelfScore')}
        </Button>
      </Box>
    </Fold>
  );
}
