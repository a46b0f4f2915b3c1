import type { OwnAssignment } from '@hangil/shared/classes/contract';
import { GRACE_SECONDS } from '@hangil/shared/exams/constants';
import { waitFor } from './moment';
import { PROGRESS_KEY } from './study/answer-queue';

/** Under the progress key, so that assignments are fetched again whenever answers reach the server. */
export const CLASSES_KEY = [PROGRESS_KEY, 'classes'];

export const isPending = ({ state, work }: OwnAssignment): boolean =>
  state !== 'closed' && work.status !== 'completed';

export const isWithheld = ({ work }: OwnAssignment): boolean =>
  work.status === 'completed' && work.score === null;

function nextChangeOf(assignment: OwnAssignment): string | null {
  const { state, opensAt, dueAt, work } = assignment;
  if (state === 'scheduled') return opensAt;
  if (isWithheld(assignment))
    return new Date(Date.parse(dueAt) + GRACE_SECONDS * 1000).toISOString();
  return isPending(assignment) && !work.late ? dueAt : null;
}

/** Until one of them opens, falls due or has its score. */
export const waitForChange = (assignments: OwnAssignment[] = [], now: number): number | false =>
  waitFor(assignments.map(nextChangeOf), now);
