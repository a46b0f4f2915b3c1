import { createHash } from 'node:crypto';
import { Schema } from 'mongoose';
import { MINUTE } from '../../../platform/clock';
import { defineModel } from '../../../platform/database/model';
import { inTransaction } from '../../../platform/database/transaction';
import { groupBy } from '../../../platform/group-by';
import type { OrderRow } from '../order-model';
import { dayOf } from './dates';
import type { Entry } from './entries';
import { wordsOf } from './header';

/** What tells two alike transfers apart, where an export has it. */
interface Marks {
  time?: number;
  reference?: string;
}

/** Transfers of one day, amount and note. A transfer's id is its place in this list, which only grows. */
const Alike = defineModel<{ _id: string; seen: Marks[]; revision: number }>('aliketransfers', {
  _id: String,
  seen: Schema.Types.Mixed,
  revision: Number,
});

/** An entry, and the order whose code it carries. */
export interface Coded extends Entry {
  coded?: OrderRow;
}

export interface Identified extends Coded {
  id: string;
}

export const bare = (text: string): string => wordsOf(text).replaceAll(' ', '');

/** Only of what every export has. */
const likenessOf = ({ at, amount, note, coded }: Coded): string =>
  createHash('sha256')
    .update([dayOf(at), amount, coded?.code ?? bare(note)].join('\n'))
    .digest('hex')
    .slice(0, 32);

function marksOf({ at, timed, reference }: Entry): Marks {
  // A spreadsheet drops leading zeros, and rounds a long number to 1.2E+15.
  const kept = /\de\+\d/i.test(reference) ? '' : bare(reference).replace(/^0+/, '');
  return { ...(timed && { time: at.getTime() }), ...(kept && { reference: kept }) };
}

type Likeness = (one: Marks, other: Marks) => boolean;

const sameMinute: Likeness = ({ time: one }, { time: other }) =>
  !one || !other || Math.floor(one / MINUTE) === Math.floor(other / MINUTE);

/** From the surest to the least sure. Two formats may give one transfer different references. */
const LIKENESSES: Likeness[] = [
  (one, other) => one.reference === other.reference && one.time === other.time,
  (one, other) => Boolean(one.reference) && one.reference === other.reference,
  (one, other) => Boolean(one.time && one.time % MINUTE) && one.time === other.time,
  (one, other) => !(one.reference && other.reference) && sameMinute(one, other),
];

/** Gives each entry the place of the transfer that it repeats, or a new one in `seen`. */
function place(likeness: string, seen: Marks[], entries: Coded[]): Identified[] {
  const waiting = new Map(
    entries
      .toSorted((a, b) => +a.at - +b.at || a.reference.localeCompare(b.reference))
      .map((entry) => [entry, marksOf(entry)]),
  );
  const placed = new Map<number, Coded>();
  for (const isSame of LIKENESSES)
    for (const [entry, marks] of waiting) {
      const at = seen.findIndex((known, index) => !placed.has(index) && isSame(known, marks));
      if (at < 0) continue;
      seen[at] = { ...marks, ...seen[at] };
      placed.set(at, entry);
      waiting.delete(entry);
    }
  for (const [entry, marks] of waiting) placed.set(seen.push(marks) - 1, entry);
  return [...placed].map(([at, entry]) => ({ ...entry, id: `${likeness}-${at}` }));
}

function reserve(likeness: string, entries: Coded[]): Promise<Identified[]> {
  return inTransaction(async () => {
    // Written first, so that two uploads at once take turns.
    const known = await Alike.findByIdAndUpdate(
      likeness,
      { $inc: { revision: 1 } },
      { upsert: true },
    ).lean();
    const seen = known?.seen ?? [];
    const placed = place(likeness, seen, entries);
    await Alike.updateOne({ _id: likeness }, { seen });
    return placed;
  });
}

/** Names each entry, oldest first. Only the names of those that `keeps` picks are stored, and hold. */
export async function identify(
  entries: Coded[],
  keeps: (entry: Coded) => boolean,
): Promise<Identified[]> {
  const groups = groupBy(entries, likenessOf);
  const rows = await Alike.find({ _id: { $in: [...groups.keys()] } }).lean();
  const seen = new Map(rows.map((row) => [row._id, row.seen]));
  const named: Identified[] = [];
  for (const [likeness, alike] of groups)
    named.push(
      ...(alike.some(keeps)
        ? await reserve(likeness, alike)
        : place(likeness, seen.get(likeness) ?? [], alike)),
    );
  return named.toSorted((a, b) => +a.at - +b.at || a.id.localeCompare(b.id));
}
