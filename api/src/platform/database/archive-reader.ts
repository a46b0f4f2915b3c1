import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BSON } from 'mongodb';
import * as z from 'zod';
import { codeOf, messageOf, OperatorError } from '../operator-error';
import { type Header, header, LAYOUT } from './archive-format';
import { FORMAT_COLLECTION, refuseNewerFormat } from './migrate';
import { formatAfter, MIGRATIONS } from './migrations';

const index = z.looseObject({ key: z.record(z.string(), z.number()) });
const entry = z.union([
  z.object({ collection: z.string(), document: z.record(z.string(), z.unknown()) }),
  z.object({ collection: z.string(), indexes: z.array(index) }),
]);
const line = z.union([entry, z.object({ documents: z.int() })]);
type Entries = AsyncGenerator<z.output<typeof entry>>;

async function* readLines(file: string): AsyncGenerator<string> {
  const text = createGunzip({ chunkSize: 256 * 1024 }).setEncoding('utf8');
  // A failure of either stream is thrown by the loop, and leaving the loop closes both.
  pipeline(createReadStream(file), text, () => undefined);
  let unfinished = '';
  for await (const chunk of text) {
    const lines = `${unfinished}${chunk}`.split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) throw new Error('its last line is cut');
}

function refusal(file: string, error: unknown): OperatorError {
  if (error instanceof OperatorError) return error;
  if (codeOf(error) === 'ENOENT')
    return new OperatorError(`${file} does not exist: check the path.`);
  const isForeign = error instanceof z.ZodError || error instanceof SyntaxError;
  return new OperatorError(
    `${file} is not a whole Hangil backup (${isForeign ? 'wrong content' : messageOf(error)}): choose another file.`,
  );
}

/** Reads no further than the first line. */
export async function readHeader(file: string): Promise<Header> {
  try {
    for await (const first of readLines(file)) return header.parse(JSON.parse(first));
    throw new Error('it is empty');
  } catch (error) {
    throw refusal(file, error);
  }
}

const refuseNewerData = (format: number): void =>
  refuseNewerFormat('The backup', format, formatAfter(MIGRATIONS));

async function* entriesIn(lines: AsyncIterable<string>, layout: number): Entries {
  const collections: string[] = [];
  let [documents, closed, hasFormat] = [0, false, false];
  for await (const text of lines) {
    if (closed) throw new Error('it goes on after its end');
    const one = line.parse(JSON.parse(text));
    if ('documents' in one) {
      if (one.documents !== documents)
        throw new Error(`it holds ${documents} of ${one.documents} records`);
      closed = true;
    } else if ('indexes' in one) {
      if (collections.includes(one.collection)) throw new Error(`it repeats ${one.collection}`);
      collections.push(one.collection);
      yield one;
    } else {
      if (one.collection !== collections.at(-1)) throw new Error('a record is out of place');
      const document = BSON.EJSON.deserialize(one.document, { relaxed: false });
      if (one.collection === FORMAT_COLLECTION) {
        // An older server may have made the archive after a newer one migrated the data.
        refuseNewerData(Number(document.version));
        hasFormat = true;
      }
      documents += 1;
      yield { collection: one.collection, document };
    }
  }
  if (!closed && layout > 1) throw new Error('its end is missing');
  if (!hasFormat) throw new Error('it holds no school');
}

/** Throws at a newer archive, and at a cut or damaged one, which may be after its last entry. */
export async function* readArchive(file: string): Entries {
  const { hangilBackup: layout, format } = await readHeader(file);
  refuseNewerData(format);
  refuseNewerFormat("The backup's file", layout, LAYOUT);
  try {
    const lines = readLines(file);
    await lines.next();
    yield* entriesIn(lines, layout);
  } catch (error) {
    throw refusal(file, error);
  }
}

/** Reads the whole archive and changes nothing. */
export async function checkArchive(file: string): Promise<Header> {
  const entries = readArchive(file);
  while (!(await entries.next()).done);
  return readHeader(file);
}
