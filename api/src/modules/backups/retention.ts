import { dayIn } from '@hangil/shared/study/day';
import type { Archive } from './folder';

/** Any admin can run the job. Counting days keeps many runs from pushing the past out, or filling the disk. */
function firstOfEachDay(archives: Archive[], timeZone: string): Archive[] {
  return [...new Map(archives.map((one) => [dayIn(timeZone, one.madeAt), one])).values()];
}

/** Of `archives`, newest first, those that may go now that the file `made` is whole. */
export function outdated(
  archives: Archive[],
  made: string,
  { keep, timeZone }: { keep: number; timeZone: string },
): Archive[] {
  const latest = archives.find(({ file }) => file === made);
  if (!latest) return [];
  // Another secret is another school's, or this one's past. A later time is a clock's mistake.
  const ours = archives.filter(
    ({ kind, sameSecret, madeAt }) => kind === latest.kind && sameSecret && madeAt <= latest.madeAt,
  );
  const kept = (latest.kind === 'nightly' ? firstOfEachDay(ours, timeZone) : ours).slice(0, keep);
  return ours.filter((one) => one !== latest && !kept.includes(one));
}
