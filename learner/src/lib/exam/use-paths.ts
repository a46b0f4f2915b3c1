import { useParams, useSearchParams } from 'react-router';

interface Paths {
  examId: string;
  /** The course or the classes that the exam was opened from, or else the list of exams. */
  exit: string;
  exitLabel: 'groups.toCourse' | 'nav.classes' | 'nav.tests';
  cover: string;
  sitting: (attemptId: string) => string;
  result: (attemptId: string) => string;
}

/** A class's own exam is in no list, so `ofClass` leads back to the classes however it was reached. */
export function usePaths(ofClass = false): Paths {
  const { examId = '' } = useParams();
  const [address] = useSearchParams();
  const course = address.get('course');
  const fromClasses = ofClass || address.get('from') === 'classes';
  function query(attempt?: string): string {
    const kept = new URLSearchParams({
      ...(attempt && { attempt }),
      ...(course && { course }),
      ...(fromClasses && { from: 'classes' }),
    }).toString();
    return kept && `?${kept}`;
  }
  const list = fromClasses ? '/classes' : '/practice-tests';
  return {
    examId,
    exit: course ? `/courses/${encodeURIComponent(course)}` : list,
    exitLabel: course ? 'groups.toCourse' : fromClasses ? 'nav.classes' : 'nav.tests',
    cover: `/practice-tests/${examId}${query()}`,
    sitting: (attemptId) => `/practice-tests/${examId}${query(attemptId)}`,
    result: (attemptId) => `/practice-tests/${examId}/result${query(attemptId)}`,
  };
}
