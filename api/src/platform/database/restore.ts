import type { Db, Document } from 'mongodb';
import type { Context } from '../context';
import { readArchive } from './archive-reader';
import { collectionNames, STAGED } from './backup';
import { nativeDatabase } from './database';
import { FORMAT_COLLECTION, migrate } from './migrate';
import { makeCollectionsAndIndexes } from './indexes';
import { noteChanges } from './revisions';

const BATCH = 200;

async function dropStaged(db: Db): Promise<void> {
  for (const name of await collectionNames('staged')) await db.dropCollection(name);
}

/** Loads the archive beside the live collections, and returns the names of those that it has. */
async function stage(db: Db, file: string): Promise<string[]> {
  const names: string[] = [];
  let batch: Document[] = [];
  const flush = async (): Promise<void> => {
    if (batch.length > 0) await db.collection(`${STAGED}${names.at(-1)}`).insertMany(batch);
    batch = [];
  };
  for await (const entry of readArchive(file)) {
    if ('indexes' in entry) {
      await flush();
      names.push(entry.collection);
      await db.collection(`${STAGED}${entry.collection}`).createIndexes(entry.indexes);
    } else if (batch.push(entry.document) === BATCH) await flush();
  }
  await flush();
  return names;
}

/**
 * Replaces everything with an archive. The live data is untouched until all of it has loaded, and
 * is then swapped by renaming, so a running server's writes cannot collide with it.
 */
export async function restoreBackup(ctx: Context, file: string): Promise<void> {
  const db = nativeDatabase();
  await dropStaged(db);
  const names = await stage(db, file).catch(async (error: unknown) => {
    await dropStaged(db);
    throw error;
  });
  for (const name of await collectionNames()) {
    if (!names.includes(name) && name !== FORMAT_COLLECTION) await db.collection(name).deleteMany();
  }
  for (const name of names)
    await db.renameCollection(`${STAGED}${name}`, name, { dropTarget: true });
  await migrate(db, ctx.clock);
  // An older archive lacks the indexes that have been added since.
  await makeCollectionsAndIndexes();
  await noteChanges();
}
