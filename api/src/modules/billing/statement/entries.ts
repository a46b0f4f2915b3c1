import type { StatementColumn, StatementPreview } from '@hangil/shared/billing/statement';
import { isBlank, type SheetRow } from '../../../platform/sheets/sheet';
import { amountOf, type Direction, directionOf } from './amounts';
import { isMonthFirst, type Moment, momentOf } from './dates';
import { type Table, wordsOf } from './header';

const LONGEST_TEXT = 1000;

/** One transfer, in or out. */
export interface Entry extends Moment {
  line: number;
  amount: number;
  /** Missing where the row itself does not say. */
  direction?: Direction;
  balance?: number;
  note: string;
  reference: string;
  payer: string;
}

type Problem = StatementPreview['problems'][number];
type Cell = (role: StatementColumn) => string;

const SUMMARY = /^(tong|cong|so du|doanh so|(sub|grand )?total|opening|closing|ending|balance)\b/;
const SUMMARY_WORDS =
  /\b(tong|cong|so|du|doanh|phat|sinh|tien|ghi|no|co|dau|cuoi|trong|ky|ngay|thang|trang|giao|dich|sub|grand|total|opening|closing|ending|balance|amount|debit|credit|vnd|\d+)\b/g;

/** Wholly of such words, since Tống and Công are also payers' names. */
const isSummary = (cell: string): boolean =>
  SUMMARY.test(wordsOf(cell)) && isBlank(wordsOf(cell).replace(SUMMARY_WORDS, ''));

function moneyOf(
  cell: Cell,
  roles: StatementColumn[],
): Pick<Entry, 'amount' | 'direction'> | 'amount' | 'direction' {
  const split = roles.includes('credit');
  const [sum, debit] = [amountOf(cell(split ? 'credit' : 'amount')), amountOf(cell('debit'))];
  if (!sum || !debit) return 'amount';
  if (debit.value) return sum.value ? 'direction' : { amount: debit.value, direction: 'out' };
  const amount = sum.value;
  if (!amount || sum.sign === 'out') return { amount, direction: 'out' };
  if (!roles.includes('direction')) return { amount, direction: split ? 'in' : sum.sign };
  const direction = directionOf(cell('direction')) ?? sum.sign;
  return direction ? { amount, direction } : 'direction';
}

/** Reads the rows under the header. A row with money in it is an entry, a total or a problem. */
export function readEntries({ headers, roles, body }: Table): {
  entries: Entry[];
  problems: Problem[];
} {
  const reader =
    ({ cells }: SheetRow, without: number[] = []): Cell =>
    (role) =>
      cells
        .filter((_, at) => roles[at] === role && !without.includes(at))
        .join(' ')
        .slice(0, LONGEST_TEXT)
        .replace(/\s+/g, ' ')
        .trim();
  const monthFirst = isMonthFirst(body.map((row) => reader(row)('date')));
  const isHeader = ({ cells }: SheetRow): boolean =>
    cells.every((text, at) => (headers[at] ?? '').includes(text.trim()) && !/\d{3}/.test(text));
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  let open: Entry | undefined;

  for (const row of body) {
    const { line, cells } = row;
    const [cell, own, above] = [reader(row), reader(row, row.repeated), open];
    const report = (kind: Problem['kind'], text: string): void =>
      void problems.push({ line, kind, text: text.slice(0, 200) });
    open = undefined;
    if (isHeader(row)) continue;

    const when = momentOf(`${cell('date')} ${cell('time')}`, monthFirst);
    const money = moneyOf(own, roles);
    const isEmpty = typeof money === 'object' && money.amount === 0;
    if (cells.some(isSummary) && !(when && cell('reference'))) continue;

    if (isEmpty) {
      if (above && !own('date') && !own('balance')) {
        for (const part of ['note', 'payer'] as const)
          above[part] = `${above[part]} ${own(part)}`.trim().slice(0, LONGEST_TEXT);
        open = above;
      } else if (when && cell('note') && !own('credit') && !own('debit') && !own('amount'))
        report('amount', cell('note'));
      continue;
    }
    const sums = [cell('debit'), cell('credit'), cell('amount')].filter(Boolean).join(' | ');
    if (!when) {
      // Signatures and the bank's small print follow the table.
      if (/\d/.test(sums) && (typeof money === 'object' || /^\d/.test(cell('date'))))
        report('date', cell('date') || sums);
    } else if (cells.slice(headers.length).some((text) => !isBlank(text)))
      report('cells', cells.join(' | '));
    else if (typeof money === 'string') report(money, `${sums} ${cell('direction')}`.trim());
    else {
      const left = cell('balance') ? amountOf(cell('balance')) : undefined;
      const balance = left?.sign === 'out' ? -left.value : left?.value;
      const texts = { note: cell('note'), reference: cell('reference'), payer: cell('payer') };
      open = { line, ...when, ...money, balance, ...texts };
      entries.push(open);
    }
  }
  return { entries, problems };
}
