import type { Attempt } from '@hangil/shared/exams/attempt';
import type { QueryKey } from '@tanstack/react-query';

export type Submitted = Attempt & Required<Pick<Attempt, 'score' | 'maxScore' | 'result'>>;

/** A class's exam is submitted some time before it has a result. */
export const hasResult = (attempt: Attempt): attempt is Submitted => attempt.result !== undefined;

export const resultKey = (attemptId: string | undefined): QueryKey => ['exam-result', attemptId];

export const shareOf = ({ score, maxScore }: { score: number; maxScore: number }): number =>
  maxScore > 0 ? score / maxScore : 0;
