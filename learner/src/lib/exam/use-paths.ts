import { useParams, useSearchParams } from 'react-router';

interface Paths {
  examId: string;
  fromCourse: boolean;
  /** The course that the exam was opened from, or else the list of exams. */
  exit: string;
  cover: string;
  sitting: (attemptId: string) => string;
  result: (attemptId: string) => string;
}

export function usePaths(): Paths {
  const { examId = '' } = useParams();
  const course = useSearchParams()[0].get('course');
  const query = (attempt: string): string =>
    new URLSearchParams({ attempt, ...(course && { course }) }).toString();
  return {
    examId,
    fromCourse: Boolean(course),
    exit: course ? `/courses/${encodeURIComponent(course)}` : '/practice-tests',
    cover: `/practice-tests/${examId}${course ? `?course=${encodeURIComponent(course)}` : ''}`,
    sitting: (attemptId) => `/practice-tests/${examId}?${query(attemptId)}`,
    result: (attemptId) => `/practice-tests/${examId}/result?${query(attemptId)}`,
  };
}
