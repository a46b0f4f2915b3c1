import { hunksOf } from '@hangil/shared/audit/hunks';

const LONGEST_TEXT = 400;
const LEAD_IN = 60;

export function clipped(text: string, from = 0, length = LONGEST_TEXT): string {
  const part = text.slice(from, from + length).replace(/\p{Surrogate}/gu, '');
  return `${from > 0 ? '…' : ''}${part}${text.length > from + length ? '…' : ''}`;
}

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?] |\n)/);

/** A sentence too long to keep is kept from just before its first change. */
function aroundTheChange(before: string, after: string): [string, string] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  const long = Math.max(before.length, after.length) > LONGEST_TEXT;
  const from = long ? Math.max(0, same - LEAD_IN) : 0;
  return [clipped(before, from), clipped(after, from)];
}

/** Short texts whole, and of long ones each run of sentences that differs. */
export function textDifferences(before: string, after: string): [string, string][] {
  if (Math.max(before.length, after.length) <= LONGEST_TEXT) return [[before, after]];
  const [old, now] = [sentencesOf(before), sentencesOf(after)];
  return hunksOf(old, now).map((hunk) =>
    aroundTheChange(old.slice(...hunk.before).join(''), now.slice(...hunk.after).join('')),
  );
}
