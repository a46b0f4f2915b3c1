import { GRACE_SECONDS } from '@hangil/shared/exams/constants';
import { hasOwnTimes } from '@hangil/shared/exams/outline';
import { after, MINUTE, SECOND } from '../../platform/clock';
import type { AttemptRow } from './attempt-model';
import type { Paper } from './model';

export const GRACE = GRACE_SECONDS * SECOND;

/** When each section ends, if those that have `ended` did so then and the next begins at `from`. None outlasts `closesAt`. */
export function timetable(
  { sections, duration }: Paper,
  from: Date,
  ended: Date[] = [],
  closesAt?: Date,
): Required<Pick<AttemptRow, 'sectionEnds' | 'endsAt'>> {
  let endsAt = hasOwnTimes(sections) ? from : after(from, duration * MINUTE);
  const coming = sections.slice(ended.length).map(({ minutes }) => {
    endsAt = after(endsAt, (minutes ?? 0) * MINUTE);
    if (closesAt && closesAt < endsAt) endsAt = closesAt;
    return endsAt;
  });
  return { sectionEnds: [...ended, ...coming], endsAt };
}

/** Past the end, and past the grace for saves in flight. */
export const isOver = (end: Date | undefined, now: Date): boolean =>
  end !== undefined && now > after(end, GRACE);

export const deadlineOf = ({ sectionEnds, endsAt }: AttemptRow, now: Date): Date | undefined =>
  sectionEnds?.find((end) => end > now) ?? endsAt;
