import { searchKey } from '@hangil/shared/language/search-key';

export type Direction = 'in' | 'out';

export interface Amount {
  value: number;
  sign?: Direction;
}

const MARKS: [Direction, RegExp][] = [
  ['in', /^(\+|c|cr|co|ghi co|credit|in|thu|(tien )?vao|nhan( tien)?)$/],
  ['out', /^(-|d|dr|db|n|no|ghi no|debit|out|chi|(tien )?ra|\(\))$/],
];

const plain = (cell: string): string =>
  searchKey(cell.normalize('NFKC'))
    .replace(/[−‐-―]/g, '-')
    .replace(/[\p{Cf}'’]/gu, '');

export const directionOf = (cell: string): Direction | undefined =>
  MARKS.find(([, mark]) => mark.test(plain(cell)))?.[0];

/** The đồng has no fractions, so three digits after a mark are thousands, and decimals are zeros. */
const WHOLE = /^(?:(\d{1,3}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?|(\d+)(?:[.,]0+)?)$/;

/** Zero for an empty cell, and undefined for one that is not a sum of đồng. */
export function amountOf(cell: string): Amount | undefined {
  // Before marks are dropped, since đ is the currency and D a debit.
  const text = plain(cell.replace(/vn[dđ]|đồng|dong|[đ₫]/gi, ''));
  if (/^-*$/.test(text)) return { value: 0 };
  const [, before = '', digits = '', after = ''] = /^(\D*)(\d(?:.*\d)?)(\D*)$/.exec(text) ?? [];
  const [, grouped, , bare] = WHOLE.exec(digits) ?? [];
  const value = Number((grouped ?? bare)?.replace(/\D/g, ''));
  const mark = (before + after).replaceAll(' ', '');
  const sign = directionOf(mark);
  return Number.isSafeInteger(value) && (sign || !mark) ? { value, sign } : undefined;
}
