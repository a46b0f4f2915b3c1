import { after, DAY } from '@hangil/api/platform/clock';
import { type Db, type Document, ObjectId } from 'mongodb';
import * as z from 'zod';

export interface Row {
  collection: string;
  document: Document;
}

/** The fields by which a row is someone's. */
const OWNERS = ['_id', 'userId', 'authorId'];
const DATE = /^\d{4}-\d\d-\d\d$/;

async function rowsMatching(database: Db, filter: Document): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { name } of await database.listCollections({}, { nameOnly: true }).toArray())
    for (const document of await database.collection(name).find(filter).toArray())
      rows.push({ collection: name, document });
  return rows;
}

/** A learner's own rows, and what others added to their posts. */
export async function rowsOf(database: Db, learnerId: string): Promise<Row[]> {
  const id = new ObjectId(learnerId);
  const posts = await database.collection('posts').distinct('_id', { authorId: id });
  const owned = OWNERS.map((field) => ({ [field]: id }));
  return rowsMatching(database, { $or: [...owned, { postId: { $in: posts } }] });
}

const uniqueTexts = z.object({
  email: z.string().optional(),
  code: z.string().optional(),
  keys: z.array(z.string()).default([]),
});

let codesMade = 0;

/** A new id for each row, and new text wherever an index wants it unique. */
function renamingOf(rows: Row[], number: number): Map<string, string> {
  const names = new Map<string, string>();
  for (const { document } of rows) {
    names.set(String(document._id), new ObjectId().toHexString());
    const { email, code, keys } = uniqueTexts.parse(document);
    if (email) names.set(email, `learner-${number}@example.com`);
    if (code) names.set(code, `HG${String((codesMade += 1)).padStart(8, '0')}`);
    for (const key of keys) names.set(key, `${key}-${number}`);
  }
  return names;
}

/** The same rows as another learner's, who did it all `daysAgo` earlier but is signed in now. */
export function copyRows(
  rows: Row[],
  number: number,
  daysAgo: number,
): { rows: Row[]; names: Map<string, string> } {
  const names = renamingOf(rows, number);
  function copy(value: unknown, shift: number): unknown {
    if (typeof value === 'string') {
      if (!DATE.test(value)) return names.get(value) ?? value;
      return after(new Date(value), shift).toISOString().slice(0, 10);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (value instanceof Date) return after(value, shift);
    if (value instanceof ObjectId) {
      const name = names.get(value.toHexString());
      return name ? new ObjectId(name) : value;
    }
    return Array.isArray(value) ? value.map((item) => copy(item, shift)) : copyFields(value, shift);
  }
  function copyFields(fields: object, shift: number): Document {
    const copied: Document = {};
    for (const [name, value] of Object.entries(fields)) copied[name] = copy(value, shift);
    return copied;
  }
  return {
    names,
    rows: rows.map(({ collection, document }) => ({
      collection,
      document: copyFields(document, collection === 'logins' ? 0 : -daysAgo * DAY),
    })),
  };
}
