import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { readSheets } from './read-sheets';
import { writeSheet } from './write-sheet';

const RISKY = [
  '=1+1',
  '+84',
  '-아요',
  '@SUM(A1)',
  '\t=1',
  "'=1",
  '="007"',
  'a;=1+1;',
  'a\n=1+1',
  "a;'-1",
];
const ROWS = [['Word', 'Meaning'], ...RISKY.map((cell) => [cell, cell])];

it('starts no CSV cell with a formula, whichever separator the spreadsheet expects', async () => {
  const file = await writeSheet(ROWS, 'csv');
  const cells = parse(file, { bom: true }).flat();
  expect(cells).toHaveLength(2 * ROWS.length);
  expect(cells).toContain("'-아요");
  expect(
    [...cells, ...file.toString().split(/[;\n]/)].filter((cell) => /^[=+\-@\t]/.test(cell)),
  ).toEqual([]);
});

it('marks a CSV file as UTF-8 for Excel', async () => {
  expect((await writeSheet(ROWS, 'csv')).toString('hex', 0, 3)).toBe('efbbbf');
});

it('writes every cell of a workbook as text, as another reader confirms', async () => {
  const file = await writeSheet(ROWS, 'xlsx');
  expect(await readSheet(file, { trim: false })).toEqual(ROWS);
  const sheet = strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml']);
  expect(sheet.match(/<c [^>]*t="s"/g)).toHaveLength(2 * ROWS.length);
  expect(sheet).not.toMatch(/<f[ >]/);
});

it.each(['csv', 'xlsx'] as const)('reads its own %s back cell for cell', async (format) => {
  const rows = [...ROWS, ['_x000D_', '<b>"&amp;"</b>']];
  const [sheet] = await readSheets(await writeSheet(rows, format), { maxRows: 100 });
  expect(sheet.rows.map(({ cells }) => cells)).toEqual(rows);
});
