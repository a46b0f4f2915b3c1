import { fileTypeFromBuffer } from 'file-type';
import { AppError } from '../app-error';

const unsupported = (kind: string): AppError =>
  new AppError('unsupported_file', { values: { kind } });

/** Office's container before 2007. A workbook with a password is wrapped in one too. */
export function refuseCompoundFile(bytes: Buffer): void {
  if (bytes.toString('hex', 0, 4) !== 'd0cf11e0') return;
  const holds = (stream: string): boolean => bytes.includes(stream, 0, 'utf16le');
  if (holds('EncryptedPackage')) throw new AppError('encrypted_file');
  if (holds('WordDocument')) throw unsupported('DOC');
  if (holds('FileHeader')) throw unsupported('HWP');
  throw new AppError('old_excel_file');
}

const TEXT_FORMATS: [RegExp, string][] = [
  [/^%PDF-/, 'PDF'],
  [/^\{\\rtf/, 'RTF'],
  [/^<(!doctype html|html|table|meta)\b/i, 'HTML'],
  [/^<(\?xml|svg)\b/, 'XML'],
  [/^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*\[\s*"/, 'JSON'],
];

/** Formats that are text, and would otherwise be cut into rows of nonsense. */
export function refuseOtherText(text: string): void {
  const start = text.slice(0, 1000).trimStart();
  const kind = TEXT_FORMATS.find(([pattern]) => pattern.test(start))?.[1];
  if (kind) throw unsupported(kind);
}

const ARCHIVE_FORMATS: [RegExp, string][] = [
  [/^word\//, 'DOCX'],
  [/^ppt\//, 'PPTX'],
  [/^xl\/workbook\.bin$/, 'XLSB'],
  [/^content\.xml$/, 'OpenDocument'],
  [/^collection\.anki/, 'APKG'],
  [/\.iwa$/, 'Numbers'],
  [/^contents\/section/, 'HWPX'],
];

export function otherArchive(names: string[]): AppError {
  const format = ARCHIVE_FORMATS.find(([pattern]) => names.some((name) => pattern.test(name)));
  return unsupported(format?.[1] ?? 'ZIP');
}

export async function otherBinary(bytes: Buffer): Promise<AppError> {
  const type = await fileTypeFromBuffer(bytes.subarray(0, 4100)).catch(() => undefined);
  return type ? unsupported(type.ext.toUpperCase()) : new AppError('unreadable_file');
}
