import type { Attempt } from '@hangil/shared/exams/attempt';
import type { QueryKey } from '@tanstack/react-query';

export type Submitted = Attempt & Required<Pick<Attempt, 'score' | 'maxScore' | 'result'>>;

export const isSubmitted = (attempt: Attempt): attempt is Submitted =>
  attempt.status === 'submitted';

export const resultKey = (attemptId: string | undefined): QueryKey => ['exam-result', attemptId];

export const shareOf = ({ score, maxScore }: { score: number; maxScore: number }): number =>
  maxScore > 0 ? score / maxScore : 0;
