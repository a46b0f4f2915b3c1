import { searchKey } from '@hangil/shared/language/search-key';
import {
  MAX_ROSTER_ROWS,
  type RosterColumn,
  type RosterOptions,
  type RosterReport,
} from '@hangil/shared/users/roster';
import { AppError } from '../../../platform/app-error';
import { readSheets } from '../../../platform/sheets/read-sheets';
import { excerpt, sheetNotices } from '../../../platform/sheets/remarks';
import { tooManyRows } from '../../../platform/sheets/row-budget';
import type { Notice, Problem } from '../remarks';
import { hasAddress } from './cells';
import { type Person, readPerson } from './person';
import { cellsOf, guessColumns, type Table, tablesOf } from './tables';

export interface Roster extends Pick<RosterReport, 'columns' | 'sheets'> {
  people: Person[];
  problems: Problem[];
  notices: Notice[];
}

type Findings = Pick<Roster, 'people' | 'problems' | 'notices'>;

const addressesIn = ({ rows }: Table): number =>
  rows.filter(({ cells }) => cells.some(hasAddress)).length;
const hasHeader = ({ headers }: Table): boolean => headers.some(Boolean);

/** Brothers and sisters often share a parent's address, and only one can have it. */
function add(found: Findings, person: Person): void {
  const { line, sheet, email, fullName } = person;
  const first = found.people.find((other) => other.email === email);
  if (!first) return void found.people.push(person);
  const values = { text: email, line: first.line, name: first.fullName ?? '' };
  if (fullName && first.fullName && searchKey(fullName) !== searchKey(first.fullName))
    found.problems.push({ line, sheet, code: 'shared_email', values });
  else found.notices.push({ line, sheet, code: 'repeated', values });
  first.fullName ??= fullName;
}

function readTable(found: Findings, table: Table, roles: RosterColumn[]): void {
  const { sheet, headers, rows } = table;
  for (const [at, header] of headers.entries()) {
    const address = cellsOf(table, at).find(hasAddress);
    if (!address || roles[at] !== 'ignore') continue;
    const values = { column: at + 1, text: excerpt(header || address) };
    found.notices.push({ line: 0, sheet, code: 'ignored_column', values });
  }
  for (const row of rows) {
    const { person, problem, notices = [] } = readPerson(table, roles, row);
    if (person) add(found, person);
    if (problem) found.problems.push(problem);
    found.notices.push(...notices);
  }
}

/** Reads a list of people, from a workbook or any kind of text. */
export async function readRoster({
  bytes,
  sheet,
  columns,
}: Pick<RosterOptions, 'sheet' | 'columns'> & { bytes: Uint8Array }): Promise<Roster> {
  const sheets = await readSheets(Buffer.from(bytes), {
    maxRows: MAX_ROSTER_ROWS,
    sheet,
    sentences: true,
  });
  const found: Findings = { people: [], problems: [], notices: sheets.flatMap(sheetNotices) };
  const lists: Table[] = [];
  for (const tables of sheets.map(tablesOf)) {
    const headed = tables.some((table) => hasHeader(table) && addressesIn(table) > 0);
    for (const table of tables) {
      // Above a header stand the school's name and its own address.
      if (hasHeader(table) || (!headed && addressesIn(table) > 0)) lists.push(table);
      else
        for (const { line, cells } of table.rows.slice(
          0,
          addressesIn(table) > 0 ? undefined : 10,
        )) {
          const values = { text: excerpt(cells.filter(Boolean).join(' ')) };
          found.notices.push({ line, sheet: table.sheet, code: 'passed_over', values });
        }
    }
  }
  const first = lists.find((table) => addressesIn(table) > 0);
  if (!first) throw new AppError('no_addresses_found');
  if (lists.reduce((sum, table) => sum + addressesIn(table), 0) > MAX_ROSTER_ROWS)
    throw tooManyRows(MAX_ROSTER_ROWS);
  if (columns && !columns.includes('email')) throw new AppError('roster_columns_incomplete');

  const layoutOf = ({ headers }: Table): string => headers.join('\t').trimEnd();
  const rolesOf = (table: Table): RosterColumn[] =>
    columns && layoutOf(table) === layoutOf(first) ? columns : guessColumns(table);
  for (const table of lists) readTable(found, table, rolesOf(table));

  const roles = rolesOf(first);
  const records = { ...first, rows: first.rows.filter(({ cells }) => cells.some(hasAddress)) };
  return {
    ...found,
    columns: first.headers.map((header, at) => ({
      header: excerpt(header),
      role: roles[at] ?? 'ignore',
      samples: cellsOf(records, at).slice(0, 3).map(excerpt),
    })),
    sheets: sheets.flatMap(({ name }) =>
      name ? { name, used: lists.some((table) => table.sheet === name) } : [],
    ),
  };
}
