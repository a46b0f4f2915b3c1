/** What a clock in that zone shows at an instant, as a `datetime-local` field writes it. */
export const toWallTime = (timeZone: string, instant: string | number): string =>
  new Date(instant)
    .toLocaleString('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' })
    .replace(' ', 'T');

const asUtc = (wall: string): number => Date.parse(`${wall}Z`);

/** Undefined for a year that is still being typed. A time that the clocks skip moves on with them. */
export function fromWallTime(timeZone: string, wall: string): string | undefined {
  if (!/^2\d{3}-/.test(wall)) return undefined;
  const wanted = asUtc(wall);
  const corrected = (guess: number): number => guess + wanted - asUtc(toWallTime(timeZone, guess));
  // The second look has the offset of the right side of a change of clocks.
  const first = corrected(wanted);
  const second = corrected(first);
  const exact = toWallTime(timeZone, second) === wall;
  return new Date(exact ? second : Math.max(first, second)).toISOString();
}
