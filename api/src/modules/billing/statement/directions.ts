import type { Direction } from './amounts';
import type { Entry } from './entries';

/** What the balance did since the entry `step` rows away, if it moved by just this amount. */
function movesOf(entries: Entry[], step: number): (Direction | undefined)[] {
  return entries.map(({ at, amount, balance = NaN }, index) => {
    const before = entries[index + step];
    const change = balance - (before?.balance ?? NaN);
    if (!before || before.at > at || Math.abs(change) !== amount) return undefined;
    return change > 0 ? 'in' : 'out';
  });
}

/** Settles unsigned amounts: by the minus signs of other rows, else by the running balance. */
export function withDirections(entries: Entry[]): Entry[] {
  if (entries.some(({ direction }) => direction === 'out'))
    return entries.map((entry) => ({ ...entry, direction: entry.direction ?? 'in' }));
  const [down, up] = [movesOf(entries, -1), movesOf(entries, 1)];
  const lead = down.filter(Boolean).length - up.filter(Boolean).length;
  // Rows that could run either way say nothing.
  const moves = lead > 0 ? down : lead < 0 ? up : [];
  return entries.map((entry, at) => ({ ...entry, direction: entry.direction ?? moves[at] }));
}
