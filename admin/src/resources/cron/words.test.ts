import { expect, test } from 'vitest';
import { i18nProviderFor } from '../../providers/wording';
import { expressionOf, planOf } from './plan';
import { inWords } from './words';

test.each([
  ['* * * * *', 'en', 'Every minute'],
  ['*/15 * * * *', 'vi', '15 phút một lần'],
  ['15 * * * *', 'ko', '매시 15분'],
  ['30 4 * * *', 'vi', 'Hằng ngày lúc 04:30'],
  ['30 3 * * 0', 'en', 'Every Sunday at 03:30'],
  ['0 9 * * 1', 'ko', '매주 월요일 09:00'],
  ['0 9 1 * *', 'ko', '09:00, 매월 1일'],
  ['0 9 1 * *', 'vi', 'Lúc 09:00, vào ngày 1 trong tháng'],
  ['0 9 * * 1,3', 'vi', 'Lúc 09:00, chỉ vào Thứ 2 và Thứ 4'],
  ['0 8-17 * * 1-5', 'vi', 'Mỗi giờ, từ 08:00 đến 17:00, từ Thứ 2 đến Thứ 6'],
  ['nonsense', 'en', 'nonsense'],
])('%s reads in %s as %s', (expression, language, words) => {
  expect(inWords(expression, language, i18nProviderFor(language).translate)).toBe(words);
});

test('a plan gives back the expression that it was read from, and no other is taken for one', () => {
  for (const simple of ['* * * * *', '*/5 * * * *', '59 * * * *', '0 0 * * *', '5 23 * * 6'])
    expect(expressionOf(planOf(simple))).toBe(simple);
  for (const other of ['*/7 * * * *', '60 * * * *', '0 24 * * *', '0 9 1 * *', '* 9 * * *', ''])
    expect(planOf(other)).toBeUndefined();
});
