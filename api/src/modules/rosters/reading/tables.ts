import type { RosterColumn } from '@hangil/shared/users/roster';
import type { Sheet } from '../../../platform/sheets/sheet';
import { bestOf, shareOf } from '../../../platform/sheets/tally';
import { hasLetter } from '../../../platform/sheets/writing-system';
import { cellText, hasAddress, readPhone } from './cells';
import { labelOf } from './labels';

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  sheet?: string;
  /** Empty texts for a list with no header. */
  headers: string[];
  rows: Row[];
}

const isFilled = (cell: string): boolean => cell !== '';
const holdsAddress = ({ cells }: Row): boolean => cells.some(hasAddress);

export const cellsOf = ({ rows }: Table, column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '').filter(isFilled);

function isHeader(row: Row, table: Table): boolean {
  const labels = new Set(row.cells.flatMap((cell) => labelOf(cell) ?? []));
  labels.delete('ignore');
  const [only = '', ...others] = row.cells.filter(isFilled);
  // "Danh sách email lớp 10A" is a title, and a number among labels makes them a record.
  if (holdsAddress(row) || row.cells.some((cell) => /^\d+$/.test(cell))) return false;
  // Within a list, one word such as "Học viên" is more likely a remark on someone with no address.
  if (table.headers.length > 0 || table.rows.slice(-2).filter(holdsAddress).length === 2)
    return labels.size > 1 || row.cells.join() === table.headers.join();
  if (others.length === 0) return labels.has('email') && only.split(' ').length <= 3;
  return labels.has('email') || labels.has('fullName') || labels.size > 1;
}

/** Recipients copied from a mail: `An <an@example.com>; Bình <binh@example.com>`. */
function recipients({ line, cells }: Row): Row[] {
  const text = cells.filter(isFilled).join(', ');
  const parts = text.split(/(?<=@[^\s,;]{1,254})[,;]\s*|(?<=@[^\s,;]{1,254}) (?=[^\s<([]+@)/);
  return parts.filter(isFilled).map((part) => ({ line, cells: [part] }));
}

const listsRecipients = (rows: Row[]): boolean =>
  rows.every(({ cells }) => cells.filter(isFilled).length === 1) ||
  rows.filter(holdsAddress).every(({ cells }) => cells.filter(isFilled).every(hasAddress));

/** Each header starts a table. Whatever stands above the first is a table without one. */
export function tablesOf({ name: sheet, rows }: Sheet): Table[] {
  const top: Table = { sheet, headers: [], rows: [] };
  const tables = [top];
  for (const { line, cells, links } of rows) {
    const row = { line, cells: cells.map((cell, at) => cellText(cell, links?.[at])) };
    const table = tables.at(-1) ?? top;
    if (!isHeader(row, table)) table.rows.push(row);
    else if (table === top || table.rows.length > 0)
      tables.push({ sheet, headers: row.cells, rows: [] });
    else {
      // "Họ" and "Tên" under "Họ và tên".
      const width = Math.max(table.headers.length, cells.length);
      const above = table.headers;
      table.headers = Array.from({ length: width }, (_, at) => row.cells[at] || (above[at] ?? ''));
    }
  }
  if (tables.length === 1 && listsRecipients(top.rows))
    top.rows = top.rows.flatMap((row) => {
      const parts = recipients(row);
      return parts.length > 1 && parts.every(holdsAddress) ? parts : row;
    });
  for (const table of tables) {
    const width = table.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    while (table.headers.length < width) table.headers.push('');
  }
  return tables;
}

const NOT_A_NAME = /^(nam|nữ|male|female|[mfx]|남|여|남자|여자)$/i;

/** By the headers, and by the cells where those do not say. */
export function guessColumns(table: Table): RosterColumn[] {
  const { headers } = table;
  const people = { ...table, rows: table.rows.filter(holdsAddress) };
  const share = (at: number, test: (cell: string) => boolean): number =>
    shareOf(cellsOf(people, at), test);
  const labels = headers.map(labelOf);
  const roles = labels.map((label, at) => (labels.indexOf(label) === at ? label : 'ignore'));
  const open = (at: number): boolean => at < headers.length && labels[at] === undefined;
  const unlabelled = headers.map((_, at) => at).filter(open);
  for (const at of unlabelled) roles[at] = undefined;

  const addresses = (at: number): number => cellsOf(people, at).filter(hasAddress).length;
  const email = bestOf(unlabelled, addresses);
  if (!roles.includes('email') && email !== undefined && addresses(email) > 0)
    roles[email] = 'email';

  // A column under a header of its own, such as a class or a student's number, is not guessed at.
  const bare = unlabelled.filter((at) => !headers[at] && !roles[at]);
  const holdsNames = (at: number): boolean =>
    bare.includes(at) &&
    share(at, (cell) => hasLetter(cell) && !/[\d@]/.test(cell)) > 0.7 &&
    share(at, (cell) => NOT_A_NAME.test(cell)) < 0.8;
  const labelled = roles.findIndex((role) => role?.endsWith('Name'));
  const name = labelled >= 0 ? labelled : bare.find(holdsNames);
  if (name !== undefined) {
    roles[name] ??= 'fullName';
    // "Họ và tên" is often merged over two columns, of which the second has one word.
    const split = holdsNames(name + 1) && share(name + 1, (cell) => !cell.includes(' ')) > 0.8;
    if (split && !roles.includes('givenName')) roles.splice(name, 2, 'familyName', 'givenName');
  }
  const given = roles.indexOf('givenName');
  if (given >= 0 && !roles.includes('familyName') && !roles.includes('fullName'))
    roles[given] = 'fullName';

  const phone = bare.find(
    (at) => share(at, (cell) => /^(0|\+8)/.test(readPhone(cell) ?? '')) > 0.7,
  );
  if (!roles.includes('phone') && phone !== undefined) roles[phone] = 'phone';
  return roles.map((role) => role ?? 'ignore');
}
