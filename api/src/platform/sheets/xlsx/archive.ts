import { Parser } from 'htmlparser2';
import iconv from 'iconv-lite';
import yauzl from 'yauzl';
import { AppError } from '../../app-error';

/** Several times what the largest allowed sheet takes. */
const MAX_UNPACKED_BYTES = 80 * 1024 * 1024;
const MAX_ENTRIES = 10_000;

type Attributes = Partial<Record<string, string>>;

/** Element names come without their namespace prefix, which differs between writers. */
interface XmlVisitor {
  open?: (name: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

export interface Archive {
  /** In lower case, as `visit` takes them. */
  names: string[];
  /** Streams an XML part through the visitor. A part that is absent is as good as empty. */
  visit: (name: string, visitor: XmlVisitor) => Promise<void>;
  read: (name: string) => Promise<Buffer>;
}

const tooLarge = (): AppError => new AppError('archive_too_large');
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

function refuseAsDamaged(error: unknown): never {
  throw error instanceof AppError ? error : new AppError('unreadable_file');
}

async function listEntries(zip: yauzl.ZipFile): Promise<Map<string, yauzl.Entry>> {
  if (zip.entryCount > MAX_ENTRIES) throw tooLarge();
  const entries = new Map<string, yauzl.Entry>();
  let declared = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw new AppError('encrypted_file');
    declared += entry.uncompressedSize;
    if (declared > MAX_UNPACKED_BYTES) throw tooLarge();
    entries.set(entry.fileName.toLowerCase(), entry);
  }
  return entries;
}

export async function openArchive(bytes: Buffer): Promise<Archive> {
  const zip = await yauzl
    .fromBufferPromise(bytes, { validateEntrySizes: false })
    .catch(refuseAsDamaged);
  const entries = await listEntries(zip).catch(refuseAsDamaged);
  let unpacked = 0;

  async function unpack(entry: yauzl.Entry, take: (chunk: Buffer) => void): Promise<void> {
    const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      unpacked += chunk.length;
      // Declared sizes can lie, and one part can be listed many times, so count what comes out.
      if (size > entry.uncompressedSize || unpacked > MAX_UNPACKED_BYTES) throw tooLarge();
      take(chunk);
    }
    if (size < entry.uncompressedSize) throw new AppError('unreadable_file');
  }

  async function stream(entry: yauzl.Entry, { open, text, close }: XmlVisitor): Promise<void> {
    const parser = new Parser(
      {
        onopentag: (name, attributes) => open?.(localName(name), attributes),
        ontext: text,
        onclosetag: (name) => close?.(localName(name)),
      },
      { xmlMode: true },
    );
    const decoder = iconv.getDecoder('utf-8');
    await unpack(entry, (chunk) => parser.write(decoder.write(chunk)));
    parser.end();
  }

  return {
    names: [...entries.keys()],
    async read(name) {
      const entry = entries.get(name);
      const chunks: Buffer[] = [];
      if (entry) await unpack(entry, (chunk) => chunks.push(chunk)).catch(refuseAsDamaged);
      return Buffer.concat(chunks);
    },
    async visit(name, visitor) {
      const entry = entries.get(name);
      if (entry) await stream(entry, visitor).catch(refuseAsDamaged);
    },
  };
}
