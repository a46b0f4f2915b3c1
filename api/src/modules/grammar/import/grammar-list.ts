import type {
  GrammarColumn,
  GrammarImportOptions,
  GrammarImportReport,
} from '@hangil/shared/grammar/import';
import type { Language } from '@hangil/shared/language/languages';
import { MAX_IMPORT_ROWS } from '@hangil/shared/vocabulary/import';
import { AppError } from '../../../platform/app-error';
import { readSheets } from '../../../platform/sheets/read-sheets';
import { excerpt, sheetNotices } from '../../../platform/sheets/remarks';
import { tooManyRows } from '../../../platform/sheets/row-budget';
import {
  ignoredColumns,
  repeatedHeader,
  skippedTable,
} from '../../../platform/sheets/table-notices';
import { bestOf, shareOf } from '../../../platform/sheets/tally';
import { hasHangul } from '../../../platform/sheets/writing-system';
import { type Column, guessColumns } from './columns/guess-columns';
import { findTables, type Table } from './columns/tables';
import type { Notice, Problem } from './remarks';
import type { Entry } from './rows/entry';
import { TableReader } from './rows/read-table';
import { languageOf, withoutLead } from './rows/sentences';

type Source = Pick<GrammarImportOptions, 'language' | 'meaningLanguage' | 'columns' | 'sheet'> & {
  bytes: Uint8Array;
};

interface GrammarList extends Pick<GrammarImportReport, 'language' | 'columns' | 'sheets'> {
  entries: Entry[];
  problems: Problem[];
  notices: Notice[];
}

type Mapped = Table & { columns: Column[] };

const under = ({ columns }: Mapped, wanted: GrammarColumn): string[] =>
  columns.flatMap(({ role, texts }) => (role === wanted ? texts : []));

/** Less than an explanation and examples can still update stored points. */
const isUsable = (roles: GrammarColumn[]): boolean =>
  roles.includes('title') && roles.some((role) => /^(content|usage|example$)/.test(role));

function studiedIn(table: Mapped): Language {
  if (shareOf(under(table, 'title'), hasHangul) > 0.5) return 'ko';
  const openings = under(table, 'example').map(
    (text) => withoutLead(text).split(/\n| [-–(]/)[0] ?? '',
  );
  return openings.length > 0 ? languageOf(openings) : 'ko';
}

/** How sure it is that a table lists grammar, from 0 for not at all. */
function credibility(table: Mapped): number {
  const roles = table.columns.map(({ role }) => role);
  if (!isUsable(roles) || table.rows.length === 0) return 0;
  const hasExamples = roles.includes('example');
  if (table.header.length > 0) return hasExamples ? 3 : 2;
  if (!hasExamples) return 0;
  return under(table, 'example').some(hasHangul) ? 2 : 1;
}

const layoutNotices = (table: Mapped, follows: boolean): Notice[] =>
  follows && table.headerLine
    ? repeatedHeader(table)
    : ignoredColumns(
        table,
        table.columns.map(({ role }) => role),
      );

/** All that a file says, before it meets what is stored. */
export async function readGrammarList({
  bytes,
  columns: chosen,
  sheet,
  ...hints
}: Source): Promise<GrammarList> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const sheets = await readSheets(buffer, { maxRows: MAX_IMPORT_ROWS, sheet, sentences: true });
  const tables = sheets
    .flatMap(findTables)
    .map((table) => ({ ...table, columns: guessColumns(table, hints.meaningLanguage) }));
  const main = bestOf(tables, (table) => credibility(table) - 1 / (2 + table.rows.length));
  if (!main || (!chosen && credibility(main) === 0)) throw new AppError('no_grammar_found');
  if (chosen && !isUsable(chosen.slice(0, main.columns.length)))
    throw new AppError('grammar_columns_incomplete');

  const used = tables.filter((table) => table === main || credibility(table) >= 2);
  const layoutOf = ({ columns }: Mapped): string => columns.map(({ role }) => role).join();
  const alike = used.filter((table) => layoutOf(table) === layoutOf(main));
  for (const table of chosen ? alike : []) {
    table.columns = table.columns.map((column, at) => ({
      ...column,
      role: chosen?.[at] ?? 'ignore',
    }));
  }

  const seen = studiedIn(main);
  const reader = new TableReader({ studied: seen, lean: hints.meaningLanguage });
  const severalSheets = new Set(used.map((table) => table.sheet)).size > 1;
  const notices: Notice[] = [
    ...sheets.flatMap(sheetNotices),
    ...tables.filter((table) => !used.includes(table)).flatMap(skippedTable),
  ];
  for (const [at, table] of used.entries()) {
    const before = used[at - 1];
    const isSameSheet = before !== undefined && before.sheet === table.sheet;
    if (!isSameSheet) reader.startSheet(table.sheet, severalSheets ? table.sheet : undefined);
    notices.push(
      ...layoutNotices(table, isSameSheet && before.header.join() === table.header.join()),
    );
    reader.read(table, table.columns);
  }

  const { entries, problems } = reader;
  const [first] = entries;
  if (!first && problems.length === 0) throw new AppError('no_grammar_found');
  if (entries.length + problems.length > MAX_IMPORT_ROWS) throw tooManyRows(MAX_IMPORT_ROWS);
  const language = hints.language ?? seen;
  if (first && seen !== language)
    notices.push({ line: first.line, sheet: first.sheet, code: 'other_language' });
  return {
    entries,
    problems,
    notices: [...notices, ...reader.notices],
    language,
    columns: main.columns.map(({ header, role, texts }) => ({
      header: excerpt(header),
      role,
      samples: texts.slice(0, 3).map(excerpt),
    })),
    sheets: sheets.flatMap(({ name }) =>
      name === undefined ? [] : [{ name, used: used.some((table) => table.sheet === name) }],
    ),
  };
}
