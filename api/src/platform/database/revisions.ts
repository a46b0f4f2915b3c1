import { randomUUID } from 'node:crypto';
import type { Collection } from 'mongodb';
import type { Schema } from 'mongoose';
import { nativeDatabase } from './database';
import { gathered } from './gathered';
import { scope } from './scope';

/** A change to one of these is told to every process before it is acknowledged. */
const SHARED = [
  'vocabularygroups',
  'words',
  'grammargroups',
  'grammarpoints',
  'courses',
  'exams',
  'examversions',
  'packages',
  'topics',
  'posts',
  'engagements',
  'reviews',
  'users',
  'rankings',
];
/** Too busy for that, and only rankings come from them: other processes may be seconds behind. */
const LOCAL = ['standings', 'studydays', 'answers', 'cards', 'attempts'];

export const isWatched = (collection: string): boolean =>
  SHARED.includes(collection) || LOCAL.includes(collection);

export const REVISIONS_COLLECTION = 'revisions';

/** By collection, a text that differs after each change. Random, so that a restore repeats none. */
type Marks = Record<string, string>;

const stored = (): Collection<{ _id: string; marks: Marks }> =>
  nativeDatabase().collection(REVISIONS_COLLECTION);

const counts = new Map<string, number>();

/** Call it after changing collections other than through a model. With none named, it means all. */
export async function noteChanges(collections = [...SHARED, ...LOCAL]): Promise<void> {
  for (const name of collections) counts.set(name, (counts.get(name) ?? 0) + 1);
  const shared = collections.filter((name) => SHARED.includes(name));
  if (shared.length === 0) return;
  const $set = Object.fromEntries(shared.map((name) => [`marks.${name}`, randomUUID()]));
  await stored().updateOne({ _id: 'all' }, { $set }, { upsert: true });
}

export type Revisions = (collection: string) => string;

/** Where each collection stands, as of a moment after the call. */
export const readRevisions: () => Promise<Revisions> = gathered<void, Revisions>(async () => {
  const local = new Map(counts);
  const { marks = {} } = (await stored().findOne({ _id: 'all' })) ?? {};
  const revisions: Revisions = (name) => `${local.get(name)} ${marks[name]}`;
  return () => revisions;
});

const READS = /^(find|findOne|countDocuments|estimatedDocumentCount|distinct|aggregate)$/;
const WRITES = /^(save|insertMany|bulkWrite|replaceOne|(update|delete)(One|Many)|findOneAnd\w+)$/;

/** Through the model itself, so that no service can forget to tell the caches. */
export function watch(schema: Pick<Schema, 'pre' | 'post'>, collection: string): void {
  schema.pre(READS, () => void scope.getStore()?.read?.add(collection));
  if (!isWatched(collection)) return;
  schema.post(WRITES, async () => {
    const written = scope.getStore()?.written;
    if (written) written.add(collection);
    else await noteChanges([collection]);
  });
}
