import type { Attempt } from '@hangil/shared/exams/attempt';
import type { QueryKey } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';

export type Submitted = Attempt & Required<Pick<Attempt, 'score' | 'maxScore' | 'result'>>;

export const isSubmitted = (attempt: Attempt): attempt is Submitted =>
  attempt.status === 'submitted';

export const resultKey = (attemptId: string | undefined): QueryKey => ['exam-result', attemptId];

export const shareOf = ({ score, maxScore }: { score: number; maxScore: number }): number =>
  maxScore > 0 ? score / maxScore : 0;

interface Addresses {
  course: string | null;
  cover: string;
  resultOf: (attemptId: string) => string;
}

/** Where a result leads. Each keeps the way back to the course that the learner came from. */
export function useAddresses(examId: string): Addresses {
  const courseId = encodeURIComponent(useSearchParams()[0].get('course') ?? '');
  const exam = `/practice-tests/${encodeURIComponent(examId)}`;
  return {
    course: courseId ? `/courses/${courseId}` : null,
    cover: courseId ? `${exam}?course=${courseId}` : exam,
    resultOf: (id) => `${exam}/result?attempt=${id}${courseId && `&course=${courseId}`}`,
  };
}
