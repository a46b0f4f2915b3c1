import type { Review, ShownQuestion } from '@hangil/shared/exams/attempt';
import { Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { AddressTabs } from '../../../components/address-tabs';
import { LeaveGuard } from '../../../components/leave-guard';
import { useWording } from '../../../providers/wording';
import type { StaffAttempt } from '../queries';
import { AnswerCard } from './answer-card';
import type { MarkDraft } from './mark-draft';

interface Answer {
  question: ShownQuestion;
  review: Review;
}

const VIEWS = [
  ['written', ({ question }: Answer): boolean => question.kind !== 'choice'],
  ['all', (): boolean => true],
  ['missed', ({ review }: Answer): boolean => !['correct', 'awaiting'].includes(review.outcome)],
] as const;

/** The drafts are kept here, so that they outlast a change of tab. */
export function AnswerSheet({ attempt }: { attempt: StaffAttempt }): ReactNode {
  const { t, formatNumber } = useWording();
  const [drafts, setDrafts] = useState<Record<string, MarkDraft | undefined>>({});
  const answers = attempt.questions.flatMap((question, at) => {
    const review = attempt.result?.review[at];
    return review ? { question, review } : [];
  });

  const cardOf = ({ question, review }: Answer, before: Answer | undefined): ReactNode => (
    <AnswerCard
      key={question.id}
      attemptId={attempt.id}
      question={question}
      review={review}
      section={attempt.sections.find(({ id }) => id === question.sectionId)?.name ?? ''}
      passage={attempt.passages.find(
        ({ id }) => id === question.passageId && id !== before?.question.passageId,
      )}
      value={attempt.answers[question.id]?.value}
      draft={drafts[question.id]}
      onDraft={(draft) => setDrafts((others) => ({ ...others, [question.id]: draft }))}
    />
  );
  // A teacher comes for the essays, which a paper puts last.
  const rankOf = ({ question, review }: Answer): number =>
    question.kind === 'essay' && review.outcome !== 'unanswered' ? 0 : 1;
  const tabs = VIEWS.flatMap(([name, belongs]) => {
    const shown = answers.filter(belongs);
    if (shown.length === 0) return [];
    if (name === 'written') shown.sort((one, other) => rankOf(one) - rankOf(other));
    return {
      name,
      label: `${t(`attempt.views.${name}`)} (${formatNumber(shown.length)})`,
      panel: <Stack spacing={2}>{shown.map((answer, at) => cardOf(answer, shown[at - 1]))}</Stack>,
    };
  });
  return (
    <>
      <AddressTabs tabs={tabs} />
      {Object.values(drafts).some(Boolean) && <LeaveGuard text={t('mark.leaveWarning')} />}
    </>
  );
}
