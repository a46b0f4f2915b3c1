import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { BSON } from 'mongodb';
import type { Keys } from '../keys';
import { codeOf, OperatorError } from '../operator-error';
import { type Entry, type Header, LAYOUT, secretMark } from './archive-format';
import { formatAfter, MIGRATIONS } from './migrations';

/** Large enough to spare gzip a trip to its thread for each line, small enough to let requests in between. */
const PIECE = 64 * 1024;

/** Ends the name of a file that is being written, or whose writer was killed. */
export const UNFINISHED = /\.\d+\.partial$/;

/** Returns how many documents. The file appears only when it is whole, so a failure leaves an earlier one as it was. */
export async function writeArchive(
  file: string,
  keys: Keys,
  entries: AsyncIterable<Entry> | Entry[],
): Promise<number> {
  const header: Header = {
    hangilBackup: LAYOUT,
    format: formatAfter(MIGRATIONS),
    secret: secretMark(keys),
  };
  let documents = 0;
  async function* pieces(): AsyncGenerator<string> {
    let piece = `${JSON.stringify(header)}\n`;
    for await (const entry of entries) {
      if ('document' in entry) documents += 1;
      // Documents in the canonical form, which keeps each number's type and every digit.
      piece += `${BSON.EJSON.stringify(entry, { relaxed: 'indexes' in entry })}\n`;
      if (piece.length < PIECE) continue;
      yield piece;
      piece = '';
    }
    yield `${piece}${JSON.stringify({ documents })}\n`;
  }

  const partial = `${file}.${process.pid}.partial`;
  try {
    const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: PIECE });
    await pipeline(pieces(), gzip, createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new OperatorError(
      `${file} cannot be written (${String(codeOf(error))}): it needs a folder that exists, is yours to write to and has room.`,
    );
  }
  return documents;
}
