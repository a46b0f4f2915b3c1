import { expect, test } from 'vitest';
import { parseWhole } from './parse-whole';

test.each([
  ['99000', 99_000],
  ['1.299.000 ₫', 1_299_000],
  ['₫1,299,000', 1_299_000],
  ['99 000đ', 99_000],
  ['0', 0],
  [' ', null],
  ['99000.00', NaN],
  ['99,5', NaN],
  ['99k', NaN],
  ['-5', NaN],
])('%j is %s', (text, value) => {
  expect(parseWhole(text)).toBe(value);
});
