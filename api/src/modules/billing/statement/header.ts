import { codesIn } from '@hangil/shared/billing/order-code';
import type { StatementColumn } from '@hangil/shared/billing/statement';
import { searchKey } from '@hangil/shared/language/search-key';
import { isBlank, type SheetRow } from '../../../platform/sheets/sheet';
import { byFrequency } from '../../../platform/sheets/tally';
import { amountOf, directionOf } from './amounts';
import { momentOf } from './dates';

const LONGEST_PREAMBLE = 100;

const CREDIT = /\b(co|credits?|cr|deposits?|vao|thu|(money|paid|amount) in|tien (gui|nhan))\b/;
const DEBIT =
  /\b((ghi|sinh|ps|tien) no|debits?|dr|withdrawals?|ra|rut|(money|paid|amount) out|tien chi)\b|^chi$/;

/** The first that fits names the column, so "Số dư có" is a balance and "Tài khoản ghi có" no sum. */
const NAMES: [StatementColumn, RegExp][] = [
  ['balance', /\b(so du|du (dau|cuoi|co|no)|balance|luy ke)\b/],
  ['ignore', /\b(stt|thu tu|phi|fees?|vat|ty gia|loai tien|currency|chi nhanh|thu huong)\b/],
  ['date', /\b(ngay|date|datetime|thoi gian|thoi diem)\b/],
  ['time', /\b(gio|time)\b/],
  ['note', /\b(noi dung|dien giai|mo ta|chi tiet|ghi chu|description|details?|remarks?)\b/],
  ['note', /\b(narrative|content|memo|notes?|loi nhan)\b/],
  ['payer', /\b(doi ung|tai khoan|tk|stk|nguoi|ten|account|remitter|sender|payer|doi tac)\b/],
  ['reference', /\b(tham chieu|ref|reference|but toan|chung tu|so ct|(ma|so) (gd|giao dich))\b/],
  ['reference', /\b(transaction|trans|doc) (no|id|number|code)\b/],
];

export const wordsOf = (cell: string): string =>
  searchKey(cell)
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();

function roleOf(header: string, samples: string[]): StatementColumn {
  const words = wordsOf(header.replace(/([a-z])([A-Z])/g, '$1 $2'));
  const named = NAMES.find(([, name]) => name.test(words))?.[0];
  if (named) return named;
  if (samples.length > 0 && samples.every((cell) => directionOf(cell)))
    if (samples.some((cell) => cell.trim() !== '-')) return 'direction';
  const credit = CREDIT.test(words);
  // Without its marks, "Nợ" is the "No." of a row.
  const debit = DEBIT.test(words) || /nợ/i.test(header) || (credit && /\b(no|chi)\b/.test(words));
  if (/^(c d|d c)$/.test(words) || header.trim() === '+/-') return 'direction';
  if (credit && debit)
    return samples.some((cell) => amountOf(cell)?.value) ? 'amount' : 'direction';
  if (credit || debit) return credit ? 'credit' : 'debit';
  return /\b(so tien|amount|phat sinh|gia tri|thay doi)\b/.test(words) ? 'amount' : 'ignore';
}

export const samplesOf = (rows: SheetRow[], column: number): string[] =>
  rows
    .slice(0, 50)
    .map(({ cells }) => cells[column]?.trim() ?? '')
    .filter(Boolean);

const isTransfer = ({ cells }: SheetRow): boolean =>
  cells.filter((cell) => !isBlank(cell)).length > 2 && cells.some((cell) => momentOf(cell));

function rolesOf(headers: string[], body: SheetRow[]): StatementColumn[] {
  const transfers = body.slice(0, 50).filter(isTransfer);
  const roles = headers.map((header, at) => roleOf(header, samplesOf(transfers, at)));
  const dates = [...roles.keys()].filter((at) => roles[at] === 'date');
  const dated = dates.filter((at) => samplesOf(transfers, at).some((cell) => momentOf(cell)));
  // A bank books a night's or a weekend's transfer on the next working day.
  const booked = /hieu luc|hach toan|value|effective|posting/;
  const date = dated.find((at) => !booked.test(wordsOf(headers[at] ?? ''))) ?? dated[0] ?? dates[0];
  // Staff add such a column to a bank's file, and it must not make a transfer look new.
  const isRemark = (at: number): boolean =>
    /^(ghi chu|notes?|memo|remarks?)$/.test(wordsOf(headers[at] ?? '')) &&
    !body.some(({ cells }) => codesIn(cells[at] ?? '').length > 0);
  const hasOwnNote = roles.some((role, at) => role === 'note' && !isRemark(at));
  const split = roles.includes('credit');
  return roles
    .map((role, at): StatementColumn => {
      if (role === 'date' && at !== date) return dated.includes(at) ? 'ignore' : 'time';
      if (hasOwnNote && isRemark(at)) return 'ignore';
      return split && (role === 'amount' || role === 'direction') ? 'ignore' : role;
    })
    .map((role, at, all) =>
      role === 'note' || role === 'payer' || all.indexOf(role) === at ? role : 'ignore',
    );
}

/** A heading over several columns stands only in the first of them. */
function stacked(upper: string[], lower: string[]): string[] {
  let over = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [top = '', bottom = ''] = [upper[at]?.trim(), lower[at]?.trim()];
    over = top || (bottom && !isBlank(lower[at - 1] ?? '') ? over : '');
    return over === bottom ? over : `${over} ${bottom}`.trim();
  });
}

export interface Table {
  headers: string[];
  roles: StatementColumn[];
  body: SheetRow[];
  /** How many kinds of column the header names. Zero when none was recognised. */
  score: number;
}

function tableOf(headers: string[], body: SheetRow[]): Table {
  const roles = rolesOf(headers, body);
  const kinds = new Set(roles.filter((role) => role !== 'ignore'));
  const hasMoney = kinds.has('credit') || kinds.has('amount');
  return { headers, roles, body, score: kinds.has('date') && hasMoney ? kinds.size : 0 };
}

const isWording = ({ cells }: SheetRow): boolean =>
  cells.filter((cell) => !isBlank(cell)).length > 1 && !cells.some((cell) => /\d{3}/.test(cell));

/** Finds the header under a statement's preamble. Failing that, the table starts at the first dated row. */
export function findTable(rows: SheetRow[]): Table {
  const top = rows.slice(0, LONGEST_PREAMBLE);
  const [best] = top
    .flatMap((row, at) => {
      if (!isWording(row)) return [];
      const next = rows[at + 1];
      const single = tableOf(row.cells, rows.slice(at + 1));
      if (!next || !isWording(next) || isTransfer(next)) return [single];
      const double = tableOf(stacked(row.cells, next.cells), rows.slice(at + 2));
      // A line of the preamble is no upper half of the header below it.
      const alone = tableOf(next.cells, double.body).score;
      const isHalf = single.roles.filter((role) => role !== 'ignore').length > 1;
      return isHalf || double.score > alone ? [double, single] : [single];
    })
    .toSorted((one, other) => other.score - one.score);
  if (best?.score) return best;

  const start = Math.max(0, top.findIndex(isTransfer));
  const [above, body] = [rows[start - 1], rows.slice(start)];
  const named = above && isWording(above) ? above.cells : [];
  const widths = body.filter(isTransfer).map(({ cells }) => cells.length);
  const width = Math.max(named.length, byFrequency(widths)[0] ?? body[0]?.cells.length ?? 0);
  return tableOf(
    Array.from({ length: width }, (_, at) => named[at] ?? ''),
    body,
  );
}
