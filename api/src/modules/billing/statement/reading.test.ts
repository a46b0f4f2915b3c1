import { expect, test } from 'vitest';
import { workbook } from '../../../platform/sheets/testing/workbooks';
import { amountOf } from './amounts';
import { momentOf } from './dates';
import { readStatement } from './read-statement';

const read = (lines: string[], options = {}) =>
  readStatement({ bytes: Buffer.from(lines.join('\r\n')), ...options });
const brief = ({ incoming }) => incoming.map(({ line, amount, note }) => [line, amount, note]);

test.each([
  ...['99.000', '99,000.00', '99.000,00', '99 000 VND', '99000.0', '99\u00a0000đ', '₫99,000'].map(
    (cell) => [cell, { value: 99_000 }],
  ),
  ...['-99,000', '(99.000)', '99,000-', '− 99.000 VNĐ', '99,000 DR', '99.000 D'].map((cell) => [
    cell,
    { value: 99_000, sign: 'out' },
  ]),
  ['+1.099.000', { value: 1_099_000, sign: 'in' }],
  ['-', { value: 0 }],
  ...['99,50', '9.9.000', '99k', '$99', '#N/A', '9.9E+4'].map((cell) => [cell, undefined]),
])('the amount %s', (cell, amount) => {
  expect(amountOf(cell)).toEqual(amount);
});

test.each([
  ['01/03/2027', '2027-02-28T17:00:00.000Z'],
  ['1-3-27 9:05', '2027-03-01T02:05:00.000Z'],
  ['14:05:09 01.03.2027', '2027-03-01T07:05:09.000Z'],
  ['01/03/2027 2:05 CH', '2027-03-01T07:05:00.000Z'],
  ['2027-03-01T02:05:00Z', '2027-03-01T02:05:00.000Z'],
  ['01-Mar-2027', '2027-02-28T17:00:00.000Z'],
  ['46447.5', '2027-03-01T05:00:00.000Z'],
  ['30/02/2027', undefined],
])('the date %s', (cell, at) => {
  expect(momentOf(cell)?.at.toISOString()).toBe(at);
});

test('a preamble, totals and a wrapped note; what cannot be read has its line', async () => {
  const statement = await read([
    'SAO KÊ TÀI KHOẢN',
    'Từ ngày: 01/03/2027;Đến ngày: 02/03/2027',
    'STT/No.;Ngày giao dịch/Date;Số tham chiếu;Ghi nợ/Debit;Ghi có/Credit;Số dư/Balance;Nội dung',
    ';01/03/2027;;;;1,000,000.00;Số dư đầu kỳ',
    '1;01/03/2027;FT1;;99,000.00;1,099,000.00;TONG VAN AN HG7Q2',
    ';;;;;;M9XA4 hoc phi',
    '2;01/03/2027;FT2;50,000.00;0.00;1,049,000.00;tien dien',
    '3;31/02/2027;FT3;;99,000.00;;a',
    '4;02/03/2027;FT4;;chín;;b',
    '5;02/03/2027;FT5;1,000;2,000;;c',
    ';Tổng phát sinh;;50,000.00;99,000.00;;',
    ';;;;;;Kế toán trưởng',
  ]);
  expect(brief(statement)).toEqual([[5, 99_000, 'TONG VAN AN HG7Q2 M9XA4 hoc phi']]);
  expect(statement.outgoing).toBe(1);
  expect(statement.problems.map(({ line, kind }) => [line, kind])).toEqual([
    [8, 'date'],
    [9, 'amount'],
    [10, 'direction'],
  ]);
});

test.each([
  ['Số tiền', '+99.000', '-50.000'],
  ['Số tiền', '99.000', '(50.000)'],
  ['Số tiền ghi nợ/ghi có', '99.000', '-50.000'],
  ['+/-,Số tiền', '+,99.000', '-,50.000'],
  ['Amount,C/D', '99000,C', '50000,D'],
  ['Nợ/Có,Số tiền', 'Có,99000', 'Nợ,50000'],
  ['Phat sinh co,Phat sinh no', '99000,', ',50000'],
  ['Số dư có,Nợ,Có', '700000,,99000', '650000,50000,'],
])('only money in is read under %s', async (header, moneyIn, moneyOut) => {
  const statement = await read([
    `Ngày,${header},Diễn giải`,
    `01/03/2027,${moneyIn},in one`,
    `01/03/2027,${moneyOut},out one`,
  ]);
  expect(statement.incoming).toMatchObject([{ amount: 99_000, direction: 'in' }]);
});

test('unsigned amounts follow the balance, and stay in doubt without it', async () => {
  const { incoming } = await read([
    'Ngày,Số tiền,Số dư,Mô tả',
    '03/03/2027,99000,649000,third',
    '02/03/2027,50000,550000,second',
    '01/03/2027,10000,600000,first',
  ]);
  expect(incoming.map(({ note, direction }) => [note, direction])).toEqual([
    ['third', 'in'],
    ['first', undefined],
  ]);
});

test('a workbook with a header of two rows, and a transfer merged over two', async () => {
  const tall = (value) => ({ value, rowSpan: 2 });
  const wide = (value) => ({ value, columnSpan: 2 });
  const bytes = await workbook({
    Cover: [['Ngân hàng']],
    Lines: [
      [tall('Ngày'), wide('Số phát sinh'), null, wide('Số dư'), null, tall('Mô tả')],
      [null, 'Nợ', 'Có', 'Nợ', 'Có', null],
      [tall('01/03/2027'), null, tall(99_000), null, tall(700_000), 'HG7Q2'],
      [null, null, null, null, null, 'M9XA4'],
    ],
  });
  expect(brief(await readStatement({ bytes }))).toEqual([[3, 99_000, 'HG7Q2 M9XA4']]);
});

test('unknown headers wait for a mapping, and an unquoted comma is reported', async () => {
  const lines = ['A,B,C', '01/03/2027,99000,hoc phi', '01/03/2027,99,000,hoc phi'];
  expect(await read(lines)).toMatchObject({ missing: ['date', 'credit', 'note'], incoming: [] });
  const mapped = await read(lines, { columns: ['date', 'credit', 'note'] });
  expect(brief(mapped)).toEqual([[2, 99_000, 'hoc phi']]);
  expect(mapped.problems).toMatchObject([{ line: 3, kind: 'cells' }]);
});

test("staff's remarks are no part of the note, and an overdraft's balance is below zero", async () => {
  const statement = await read([
    'Ngày,Số tiền,Số dư,Nội dung,Ghi chú',
    '01/03/2027,+1000,-100000,first,checked',
    '02/03/2027,50000,-150000,second,checked',
  ]);
  expect(brief(statement)).toEqual([[2, 1000, 'first']]);
});

test('remarks that hold a code are the note', async () => {
  const lines = ['Date,Credit,Description,Remarks', '01/03/2027,1000,Transfer,HG7Q2M9XA4'];
  expect(brief(await read(lines))).toEqual([[2, 1000, 'Transfer HG7Q2M9XA4']]);
});
