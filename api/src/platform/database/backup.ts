import path from 'node:path';
import { archiveName, type BackupKind } from '@hangil/shared/backups/names';
import type { ClientSession, Document } from 'mongodb';
import type { Context } from '../context';
import { makePrivateDirectory } from '../private-file';
import type { Entry } from './archive-format';
import { writeArchive } from './archive-writer';
import { nativeDatabase } from './database';
import { FORMAT_COLLECTION } from './migrate';
import { noteChanges, REVISIONS_COLLECTION } from './revisions';
import { withSnapshot } from './snapshot';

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

async function* entriesAt(session: ClientSession): AsyncGenerator<Entry> {
  // The first read fixes the instant, so no collection that existed then is missing from the list.
  await nativeDatabase().collection(FORMAT_COLLECTION).findOne({}, { session });
  for (const collection of await collectionNames()) {
    const source = nativeDatabase().collection(collection);
    yield { collection, indexes: await source.indexes() };
    // By default each batch is 16 MB. A piece of a media file is a quarter of one.
    const batchSize = collection.endsWith('.chunks') ? 4 : 500;
    for await (const document of source.find({}, { session, batchSize, promoteValues: false }))
      yield { collection, document };
  }
}

/** Writes every collection, media included, as it stood at one instant. Returns how many documents. */
export const writeBackup = (ctx: Context, file: string): Promise<number> =>
  withSnapshot(ctx, (session) => writeArchive(file, ctx.keys, entriesAt(session)));

/** Writes one into the backups folder, named by its kind and time. */
export async function keepBackup(
  ctx: Context,
  kind: BackupKind,
): Promise<{ file: string; records: number }> {
  await makePrivateDirectory(ctx.config.backupDir);
  const file = path.join(ctx.config.backupDir, archiveName(kind, ctx.clock.now()));
  return { file, records: await writeBackup(ctx, file) };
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
