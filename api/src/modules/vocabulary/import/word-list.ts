import type { Language } from '@hangil/shared/language/languages';
import {
  MAX_IMPORT_ROWS,
  type WordImportOptions,
  type WordImportReport,
} from '@hangil/shared/vocabulary/import';
import { excerpt, sheetNotices } from '../../../platform/sheets/remarks';
import { AppError } from '../../../platform/app-error';
import { readSheets } from '../../../platform/sheets/read-sheets';
import { tooManyRows } from '../../../platform/sheets/row-budget';
import { skippedTable } from '../../../platform/sheets/table-notices';
import { chooseTables, type MappedTable, wordLanguage } from './choose-tables';
import { findTables } from './columns/tables';
import { lessonHeading } from './rows/asides';
import { joinReadings, type Reading, readTable } from './rows/read-table';
import { tableNotices, withoutRepeats } from './table-notices';

export interface WordListSource extends Pick<
  WordImportOptions,
  'language' | 'meaningLanguage' | 'columns' | 'sheet'
> {
  bytes: Uint8Array;
}

/** All that a file says, before it meets what is stored. */
export interface WordList extends Reading, Pick<WordImportReport, 'columns' | 'sheets'> {
  language: Language;
}

function readTables(tables: MappedTable[]): Reading[] {
  const severalSheets = new Set(tables.map(({ table }) => table.sheet)).size > 1;
  let previous: { sheet?: string; lesson?: string } | undefined;

  return tables.map((mapped) => {
    const { sheet, preamble } = mapped.table;
    const follows = previous !== undefined && previous.sheet === sheet;
    // A heading stands above its header, so it ends the table before or opens the sheet.
    const announced = preamble
      .map(({ cells }) => lessonHeading(cells.filter(Boolean)))
      .findLast(Boolean);
    const lesson = follows ? previous?.lesson : (announced ?? (severalSheets ? sheet : undefined));
    const reading = readTable(mapped.table, mapped.columns, mapped.roles, lesson);
    previous = { sheet, lesson: reading.lastLesson };
    return { ...reading, notices: [...tableNotices(mapped, follows), ...reading.notices] };
  });
}

/** Prose cut at its commas also makes a table, but one whose rows mostly fail. */
function isCredible(
  { table, roles }: MappedTable,
  { entries, problems }: Reading,
  language: Language,
): boolean {
  const isTranslated = roles.some(
    (role) => role.startsWith('meaning') && role !== `meaning.${language}`,
  );
  if (table.headerLine !== undefined || isTranslated) return entries.length + problems.length > 0;
  return entries.length > table.rows.length / 2;
}

export async function readWordList({
  bytes,
  columns,
  sheet,
  ...hints
}: WordListSource): Promise<WordList> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sheets = await readSheets(buffer, { maxRows: MAX_IMPORT_ROWS, sheet });
  const { main, used, skipped } = chooseTables(sheets.flatMap(findTables), hints, columns);

  const reading = joinReadings(readTables(used));
  const { entries, problems } = reading;
  const notices = [
    ...sheets.flatMap(sheetNotices),
    ...skipped.flatMap(skippedTable),
    ...reading.notices,
  ];
  const seen = wordLanguage(main) ?? 'ko';
  if (entries.length + problems.length > MAX_IMPORT_ROWS) throw tooManyRows(MAX_IMPORT_ROWS);
  if (!columns && !isCredible(main, reading, seen)) {
    throw new AppError('no_words_found');
  }

  const language = hints.language ?? seen;
  const [first] = entries;
  if (first && seen !== language) {
    notices.push({ line: first.line, sheet: first.sheet, code: 'other_language' });
  }
  return {
    entries,
    problems,
    notices: withoutRepeats(notices),
    language,
    columns: main.columns.map(({ index, header, texts }) => ({
      header: excerpt(header),
      role: main.roles[index] ?? 'ignore',
      samples: texts.slice(0, 3).map(excerpt),
    })),
    sheets: sheets.flatMap(({ name }) =>
      name === undefined ? [] : [{ name, used: used.some(({ table }) => table.sheet === name) }],
    ),
  };
}
