import { isDeepStrictEqual } from 'node:util';
import type { Difference } from '@hangil/shared/audit/contract';
import { cleaned } from './cleaning';
import { differencesOf } from './differences';
import type { EntryRow, Values } from './model';

/** In characters of JSON: the longest field that is kept whole, and all parts of the longer ones. */
const LONGEST_WHOLE = 600;
const ROOM_FOR_PARTS = 12_000;

type Details = Pick<EntryRow, 'before' | 'after' | 'parts' | 'omitted'>;

const isLong = (value: unknown): boolean => JSON.stringify(value ?? null).length > LONGEST_WHOLE;
const only = (record: Values | undefined, keep: (field: string) => boolean): Values | undefined =>
  record && Object.fromEntries(Object.entries(record).filter(([field]) => keep(field)));

/** What an entry keeps of a record as it was and as it is. */
export function detailsOf(was: object | undefined, is: object | undefined): Details {
  const [before, after] = [was && cleaned(was), is && cleaned(is)];
  const differs = (field: string): boolean => !isDeepStrictEqual(before?.[field], after?.[field]);
  const long = (field: string): boolean => isLong(before?.[field]) || isLong(after?.[field]);
  const all = differencesOf(only(before, long), only(after, long));
  let room = ROOM_FOR_PARTS;
  // Each field's first part stays, so that no field that changed goes unnamed.
  const parts = all.filter(
    (part, at) =>
      (room -= JSON.stringify(part).length) >= 0 || part.path[0] !== all[at - 1]?.path[0],
  );
  return {
    before: only(before, (field) => differs(field) && !isLong(before?.[field])),
    after: only(after, (field) => differs(field) && !isLong(after?.[field])),
    ...(all.length > 0 && { parts, omitted: all.length - parts.length }),
  };
}

/** Reads those details back. An entry from before they were cut down is cut down here. */
export function changesIn(entry: Details): { changes: Difference[]; omitted: number } {
  const told = new Set(entry.parts?.map(({ path }) => path[0]));
  const untold = (field: string): boolean => !told.has(field);
  const rest = detailsOf(only(entry.before, untold), only(entry.after, untold));
  const cut = new Set(rest.parts?.map(({ path }) => path[0]));
  const whole = differencesOf(rest.before, rest.after).filter(({ path }) => !cut.has(path[0]));
  return {
    changes: [...whole, ...(rest.parts ?? []), ...(entry.parts ?? [])],
    omitted: (entry.omitted ?? 0) + (rest.omitted ?? 0),
  };
}
