import { useParams, useSearchParams } from 'react-router';
import { CLASSES, type Origin, useOrigin } from '../use-origin';

interface Paths {
  examId: string;
  /** The course or the classes that the exam was opened from, or else the list of exams. */
  exit: string;
  exitLabel: Origin['label'] | 'nav.tests';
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
  const origin = useOrigin() ?? (ofClass ? CLASSES : undefined);
  function query(attempt?: string): string {
    const kept = new URLSearchParams({
      ...(attempt && { attempt }),
      ...(course && { course }),
      ...(fromClasses && { from: 'classes' }),
    }).toString();
    return kept && `?${kept}`;
  }
  return {
    examId,
    exit: origin?.path ?? '/practice-tests',
    exitLabel: origin?.label ?? 'nav.tests',
    cover: `/practice-tests/${examId}${query()}`,
    sitting: (attemptId) => `/practice-tests/${examId}${query(attemptId)}`,
    result: (attemptId) => `/practice-tests/${examId}/result${query(attemptId)}`,
  };
}
