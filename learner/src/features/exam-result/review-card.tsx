import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { ExamOptions } from '../../components/exam/exam-options';
import { QuestionStem } from '../../components/exam/question-stem';
import { ReportButton } from '../../components/exam/report-button';
import { Aside, BlankKeys, Explained } from '../../components/exam/solution';
import { Tag } from '../../components/tag';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { EssayReview } from './essay-review';
import { OUTCOME_LOOKS, type Reviewed } from './outcomes';
import { SelfScore } from './self-score';
import type { Submitted } from './submitted';

export function ReviewCard({
  attempt,
  question,
  review,
}: Reviewed & { attempt: Submitted }): ReactNode {
  const t = useNamespace('exams');
  const id = useId();
  const { language } = attempt;
  const { outcome, score, mark } = review;
  const { Icon, tone } = OUTCOME_LOOKS[outcome];
  const given = attempt.answers[question.id]?.value;
  const earned = t('result.outOf', { score, maxScore: question.points });
  return (
    <Paper
      component="article"
      tabIndex={-1}
      aria-labelledby={id}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: { xs: 2, sm: 3 } }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography id={id} variant="h3" component="h4">
          {t('paper.question', { number: question.number })}
        </Typography>
        <Tag tone={tone}>
          <Icon />
          {t(`review.outcomes.${outcome}`)}
        </Tag>
        <Typography variant="body2" color="textSecondary" sx={{ ml: 'auto' }}>
          {outcome === 'awaiting' ? t('paper.points', { count: question.points }) : earned}
        </Typography>
      </Box>
      <QuestionStem transcript question={question} language={language} />
      {question.kind === 'choice' && (
        <ExamOptions
          options={question.options}
          language={language}
          given={given}
          correct={review.correct}
        />
      )}
      {question.kind === 'short' && <BlankKeys {...review} given={given} language={language} />}
      {question.kind === 'essay' && (
        <EssayReview question={question} given={given} language={language} />
      )}
      {mark && (
        <Aside tone="info" title={t('review.mark', { earned })}>
          {mark.comment}
        </Aside>
      )}
      <Explained solution={review} language={language} />
      {question.kind === 'essay' && outcome !== 'unanswered' && (
        <SelfScore attemptId={attempt.id} question={question} review={review} />
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'end', mb: -1, mr: -1 }}>
        {review.reported && <Tag>{t('review.reported')}</Tag>}
        <ReportButton attemptId={attempt.id} question={question} />
      </Box>
    </Paper>
  );
}
