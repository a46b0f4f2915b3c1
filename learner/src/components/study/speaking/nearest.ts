import type { Attempt } from '@hangil/shared/grading/grade';
import type { StudyItem } from '../../../lib/study/deck';

const PREFERENCE = ['correct', 'retry', 'wrong'];

/** Of a recogniser's alternatives, a right one if there is any, else the one that it was surest of. */
export function nearestOf(item: StudyItem, attempts: Attempt[]): Attempt | undefined {
  const rank = (attempt: Attempt): number => PREFERENCE.indexOf(item.grade(attempt).verdict);
  return [...attempts].sort((a, b) => rank(a) - rank(b))[0];
}
