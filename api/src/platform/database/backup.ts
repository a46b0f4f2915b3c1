import path from 'node:path';
import type { Document } from 'mongodb';
import mongoose from 'mongoose';
import type { Context } from '../context';
import { makePrivateDirectory } from '../private-file';
import { type Entry, writeArchive } from './archive';
import { nativeDatabase } from './database';
import { FORMAT_COLLECTION } from './migrate';
import { noteChanges, REVISIONS_COLLECTION } from './revisions';

/** Starts the name of a collection that a restore is filling. */
export const STAGED = 'restoring.';

export async function collectionNames(kind: 'live' | 'staged' = 'live'): Promise<string[]> {
  const collections = await nativeDatabase()
    .listCollections({ type: 'collection' }, { nameOnly: true })
    .toArray();
  return collections
    .map(({ name }) => name)
    .filter(
      (name) =>
        !name.startsWith('system.') &&
        name !== REVISIONS_COLLECTION &&
        name.startsWith(STAGED) === (kind === 'staged'),
    );
}

/** Writes every collection, media included, as it stood at one instant. Returns how many documents. */
export async function writeBackup(file: string): Promise<number> {
  const session = mongoose.connection.getClient().startSession({ snapshot: true });
  let count = 0;
  async function* snapshot(): AsyncGenerator<Entry> {
    // The first read fixes the instant, so no collection that existed then is missing from the list.
    await nativeDatabase().collection(FORMAT_COLLECTION).findOne({}, { session });
    for (const collection of await collectionNames()) {
      const source = nativeDatabase().collection(collection);
      yield { collection, indexes: await source.indexes() };
      for await (const document of source.find({}, { session, promoteValues: false })) {
        count += 1;
        yield { collection, document };
      }
    }
  }
  try {
    await writeArchive(file, snapshot());
  } finally {
    await session.endSession();
  }
  return count;
}

/** The backup that precedes anything destructive. Returns its path. */
export async function writeSafetyBackup(ctx: Context, before: string): Promise<string> {
  const directory = path.join(ctx.config.dataDir, 'backups');
  await makePrivateDirectory(directory);
  const time = ctx.clock.now().toISOString().replace(/[:.]/g, '-');
  const file = path.join(directory, `before-${before}-${time}.hangil.gz`);
  await writeBackup(file);
  return file;
}

/** Removes every document but those that `spared` names by collection. Indexes stay. */
export async function emptyDatabase(spared: Record<string, Document> = {}): Promise<void> {
  for (const name of await collectionNames()) {
    if (name === FORMAT_COLLECTION) continue;
    await nativeDatabase()
      .collection(name)
      .deleteMany(spared[name] ? { $nor: [spared[name]] } : {});
  }
  await noteChanges();
}
