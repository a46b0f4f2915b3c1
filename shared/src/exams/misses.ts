import type { Outcome } from './constants';
import type { Question } from './paper';

/** The notebook takes wrong answers. A question left blank says nothing of what the learner knows. */
export const entersNotebook = (kind: Question['kind'], outcome: Outcome | undefined): boolean =>
  kind !== 'essay' && (outcome === 'wrong' || outcome === 'partial');
