// An archive is gzipped lines of Extended JSON: a header, then each collection and its documents.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { BSON, type Document } from 'mongodb';
import * as z from 'zod';
import { codeOf, messageOf, OperatorError } from '../operator-error';
import { refuseNewerFormat } from './migrate';
import { formatAfter, MIGRATIONS } from './migrations';

const header = z.object({ hangilBackup: z.literal(1), format: z.int() });
const index = z.looseObject({ key: z.record(z.string(), z.number()) });
const entry = z.union([
  z.object({ collection: z.string(), document: z.record(z.string(), z.unknown()) }),
  z.object({ collection: z.string(), indexes: z.array(index) }),
]);

export type Entry =
  { collection: string; document: Document } | { collection: string; indexes: Document[] };

async function* linesOf(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  yield `${JSON.stringify({ hangilBackup: 1, format: formatAfter(MIGRATIONS) })}\n`;
  for await (const one of entries) {
    // Documents in the canonical form, which keeps each number's type and every digit.
    yield `${BSON.EJSON.stringify(one, { relaxed: 'indexes' in one })}\n`;
  }
}

/** The file appears only when it is whole, so a failure leaves an earlier one as it was. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    const output = createWriteStream(partial, { mode: 0o600, flush: true });
    await pipeline(linesOf(entries), createGzip(), output);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new OperatorError(
      `${file} cannot be written (${String(codeOf(error))}): name a file in a folder that exists, is yours to write to and has room.`,
    );
  }
}

async function* readLines(file: string): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  createReadStream(file)
    .on('error', (error) => text.destroy(error))
    .pipe(text);
  let unfinished = '';
  for await (const chunk of text) {
    const lines = `${unfinished}${chunk}`.split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) throw new Error('its last line is cut');
}

/** Throws at a newer format, and at a cut or damaged file, which may be after its last entry. */
export async function* readArchive(file: string): AsyncGenerator<z.output<typeof entry>> {
  try {
    const lines = readLines(file);
    const first = await lines.next();
    if (first.done) throw new Error('it is empty');
    const { format } = header.parse(JSON.parse(first.value));
    refuseNewerFormat('The backup', format, formatAfter(MIGRATIONS));
    for await (const line of lines) {
      const plain = entry.parse(JSON.parse(line));
      yield 'indexes' in plain
        ? plain
        : { ...plain, document: BSON.EJSON.deserialize(plain.document, { relaxed: false }) };
    }
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (codeOf(error) === 'ENOENT')
      throw new OperatorError(`${file} does not exist: check the path.`);
    const isForeign = error instanceof z.ZodError || error instanceof SyntaxError;
    throw new OperatorError(
      `${file} is not a whole Hangil backup (${isForeign ? 'wrong content' : messageOf(error)}): choose another file.`,
    );
  }
}

/** Reads the whole archive and changes nothing. */
export async function checkArchive(file: string): Promise<void> {
  const entries = readArchive(file);
  while (!(await entries.next()).done);
}
