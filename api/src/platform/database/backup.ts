import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { BSON, type Document } from 'mongodb';
import mongoose from 'mongoose';
import * as z from 'zod';
import type { Context } from '../context';
import { messageOf, OperatorError } from '../operator-error';
import { makePrivateDirectory } from '../private-file';
import { nativeDatabase } from './database';
import { FORMAT_COLLECTION, migrate, refuseNewerFormat } from './migrate';
import { formatAfter, MIGRATIONS } from './migrations';

// An archive is gzipped lines of Extended JSON: a header, then one line for each document.
const header = z.object({ hangilBackup: z.literal(1), format: z.int() });
const entry = z.object({ collection: z.string(), document: z.record(z.string(), z.unknown()) });

const toLine = (value: Document): string => `${BSON.EJSON.stringify(value, { relaxed: false })}\n`;

async function collectionNames(): Promise<string[]> {
  const collections = await nativeDatabase()
    .listCollections({ type: 'collection' }, { nameOnly: true })
    .toArray();
  return collections.map(({ name }) => name).filter((name) => !name.startsWith('system.'));
}

async function* snapshotLines(): AsyncGenerator<string> {
  yield toLine({ hangilBackup: 1, format: formatAfter(MIGRATIONS) });
  const session = mongoose.connection.getClient().startSession({ snapshot: true });
  try {
    for (const collection of await collectionNames()) {
      for await (const document of nativeDatabase().collection(collection).find({}, { session })) {
        yield toLine({ collection, document });
      }
    }
  } finally {
    await session.endSession();
  }
}

/** Writes every collection, media included, as it stood at one instant. */
export async function writeBackup(file: string): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await pipeline(
      snapshotLines(),
      createGzip(),
      createWriteStream(partial, { mode: 0o600, flush: true }),
    );
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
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
}

async function* readLines(file: string): AsyncGenerator {
  const text = createGunzip().setEncoding('utf8');
  createReadStream(file)
    .on('error', (error) => text.destroy(error))
    .pipe(text);
  let unfinished = '';
  for await (const chunk of text) {
    const lines = `${unfinished}${chunk}`.split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield BSON.EJSON.parse(line);
  }
}

/** Reads the whole archive, whose checksum shows a cut or damaged one, and changes nothing. */
export async function checkBackup(file: string): Promise<void> {
  let format: number | undefined;
  try {
    for await (const line of readLines(file)) {
      if (format === undefined) format = header.parse(line).format;
      else entry.parse(line);
    }
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'wrong content' : messageOf(error);
    throw new OperatorError(
      `${file} is not a whole Hangil backup (${cause}): choose another file.`,
    );
  }
  if (format === undefined) throw new OperatorError(`${file} is empty: choose another file.`);
  refuseNewerFormat('The backup', format, formatAfter(MIGRATIONS));
}

const RESTORE_BATCH = 100;

/** Replaces everything with an archive that `checkBackup` has passed. */
export async function restoreBackup(ctx: Context, file: string): Promise<void> {
  const db = nativeDatabase();
  await emptyDatabase();
  await db.collection(FORMAT_COLLECTION).deleteMany();
  let batch: z.output<typeof entry>[] = [];
  const flush = async (): Promise<void> => {
    if (batch[0])
      await db.collection(batch[0].collection).insertMany(batch.map(({ document }) => document));
    batch = [];
  };
  for await (const line of readLines(file)) {
    const next = entry.safeParse(line).data;
    if (!next) continue;
    if (batch.length === RESTORE_BATCH || next.collection !== batch[0]?.collection) await flush();
    batch.push(next);
  }
  await flush();
  await migrate(db, ctx.clock);
}
