import { MAX_QUESTIONS } from '@hangil/shared/exams/constants';
import type { ExamImportOptions, ExamImportReport } from '@hangil/shared/exams/import';
import { AppError } from '../../../platform/app-error';
import { isBeyondRepair } from '../../../platform/sheets/lost-characters';
import {
  otherBinary,
  refuseCompoundFile,
  refuseOtherText,
} from '../../../platform/sheets/other-formats';
import { readSheets } from '../../../platform/sheets/read-sheets';
import { sheetNotices } from '../../../platform/sheets/remarks';
import { tooManyRows } from '../../../platform/sheets/row-budget';
import { isBlank, type Sheet } from '../../../platform/sheets/sheet';
import { decodeText } from '../../../platform/sheets/text/decode-text';
import { delimitedRows } from '../../../platform/sheets/text/delimited';
import { openArchive } from '../../../platform/sheets/xlsx/archive';
import { partOfType, readLinks } from '../../../platform/sheets/xlsx/links';
import { readDocument } from './docx/document';
import type { Reading } from './draft';
import { isGift, readGift } from './gift';
import { readPaper } from './paper/read-paper';
import { fromTyped, type Line, splitLines, fromWritten } from './styled';
import { columnsOf, readTable, type Table, tableOf, typedCell } from './table/read-table';

/** Several times what the longest exam takes. */
const MAX_LINES = 20_000;

export interface FileRequest extends Pick<ExamImportOptions, 'columns' | 'sheet'> {
  bytes: Uint8Array;
}

export interface ExamFile extends Reading, Pick<ExamImportReport, 'columns' | 'sheets'> {
  pictures: Uint8Array[];
}

type Found = Reading & Partial<ExamFile>;

function paperOf(lines: Line[]): Reading {
  if (lines.length > MAX_LINES) throw tooManyRows(MAX_LINES);
  return readPaper(lines);
}

function fromTables(tables: [Table, ...Table[]], read = typedCell): Found {
  const readings = tables.map((table) => readTable(table, read));
  return {
    drafts: readings.flatMap(({ drafts }) => drafts),
    notices: readings.flatMap(({ notices }) => notices),
    preamble: readings.flatMap(({ preamble }) => preamble),
    columns: columnsOf(tables[0]),
  };
}

/** A table that was not understood still shows its columns, for the teacher to name. */
const orColumns = (paper: Reading, sheet: Sheet | undefined): Found =>
  sheet?.rows.some(({ cells }) => cells.length > 2) &&
  paper.drafts.every(({ options }) => options.length === 0)
    ? { drafts: [], notices: [], preamble: [], columns: columnsOf({ ...sheet, roles: [] }) }
    : paper;

async function readText(bytes: Buffer, { columns }: FileRequest): Promise<Found> {
  const decoded = decodeText(bytes);
  if (!decoded) throw await otherBinary(bytes);
  const { text, unicode, legacyEncoding } = decoded;
  refuseOtherText(text);
  const rows = text.split('\n', MAX_LINES + 1).map((cell, at) => ({ line: at + 1, cells: [cell] }));
  if (isBeyondRepair({ rows: rows.filter(({ cells }) => cells.some(Boolean)) }, unicode))
    throw new AppError('characters_lost');

  const width = ({ rows: cut }: Sheet): number =>
    cut.filter(({ cells }) => cells.length > 2).length / cut.length;
  const sheets = ['\t', ';', ',', '|']
    .map((separator) => ({
      rows: [...delimitedRows(text.replace(/^"?sep=."?(?=\n)/, ''), separator)].filter(
        ({ cells }) => !cells.every((cell) => /^[\s:-]*$/.test(cell)),
      ),
    }))
    .sort((a, b) => width(b) - width(a));
  const table = sheets.map((sheet) => tableOf(sheet, columns)).find(Boolean);
  const lines = (): Line[] =>
    rows.flatMap(({ line, cells: [cell = ''] }) =>
      splitLines(fromTyped(cell)).map((part) => ({ ...part, line })),
    );
  const found = table
    ? fromTables([table])
    : isGift(text)
      ? readGift(text)
      : orColumns(
          paperOf(lines()),
          sheets.find((sheet) => width(sheet) > 0.8),
        );
  return { ...found, notices: [...sheetNotices({ rows, legacyEncoding }), ...found.notices] };
}

async function readBook(bytes: Buffer, { columns, sheet: only }: FileRequest): Promise<Found> {
  const sheets = await readSheets(bytes, { maxRows: MAX_LINES, sheet: only, sentences: true });
  const [first, ...others] = sheets.flatMap((sheet) => tableOf(sheet, columns) ?? []);
  const lines = sheets.flatMap(({ name, rows }) =>
    rows.flatMap(({ line, cells }) =>
      splitLines(typedCell(cells.filter((cell) => !isBlank(cell)).join('\t'))).map((part) => ({
        ...part,
        line,
        sheet: name,
      })),
    ),
  );
  const found = first
    ? fromTables([first, ...others])
    : orColumns(
        paperOf(lines),
        sheets.find(({ rows }) => rows.length > 0),
      );
  const isUsed = ({ name, rows }: Sheet): boolean =>
    first ? [first, ...others].some((table) => table.name === name) : rows.length > 0;
  const skipped = sheets.filter((sheet) => sheet.rows.length > 0 && !isUsed(sheet));
  return {
    ...found,
    notices: [
      ...sheets.flatMap(sheetNotices),
      ...skipped.map(({ name = '' }) => ({
        line: 1,
        sheet: name,
        code: 'skipped_sheet' as const,
        values: { name },
      })),
      ...found.notices,
    ],
    sheets: sheets.map((sheet) => ({ name: sheet.name ?? '', used: isUsed(sheet) })),
  };
}

async function readAny(request: FileRequest): Promise<Found> {
  const bytes = Buffer.from(request.bytes);
  refuseCompoundFile(bytes);
  if (bytes.toString('hex', 0, 4) !== '504b0304') return readText(bytes, request);
  const archive = await openArchive(bytes);
  const main = partOfType(await readLinks(archive, ''), 'officeDocument');
  if (!main && archive.names.includes('word/document.xml')) throw new AppError('unreadable_file');
  if (!main.startsWith('word/')) return readBook(bytes, request);

  const { lines, pictures } = await readDocument(archive, main);
  const rows = lines.flatMap(({ line, cells }) => (cells ? { line, cells } : []));
  const table = tableOf({ rows }, request.columns);
  const isBank = table?.header && table.roles.includes('option');
  const text = lines.map((line) => line.text).join('\n');
  return {
    ...(isBank ? fromTables([table], fromWritten) : isGift(text) ? readGift(text) : paperOf(lines)),
    pictures,
  };
}

/** Reads an exam from any kind of file. The content decides which, never the file's name. */
export async function readExamFile(request: FileRequest): Promise<ExamFile> {
  const found = await readAny(request).catch((error: unknown) => {
    // The word lists' advice, to save a spreadsheet, would mislead here.
    if (error instanceof AppError && error.code === 'unsupported_file')
      throw new AppError('unsupported_exam_file', error.details);
    throw error instanceof AppError && error.code === 'unreadable_file'
      ? new AppError('unreadable_exam_file')
      : error;
  });
  if (found.drafts.length > MAX_QUESTIONS)
    throw new AppError('too_many_questions', { values: { limit: MAX_QUESTIONS } });
  if (found.drafts.length === 0 && !found.columns) throw new AppError('no_questions_found');
  return { pictures: [], columns: [], sheets: [], ...found };
}
