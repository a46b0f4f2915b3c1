import { expect, it } from 'vitest';
import { withBlank } from './blank';

it.each([
  ['집에 가고 싶어요', 3, 9, '집에 [가고 싶어요]'],
  ['집에 가고 싶어요', 2, 6, '집에 [가고] 싶어요'],
  ['집에 가고 싶어요', 1, 2, '집[에] 가고 싶어요'],
  ['[집에] 가고 싶어요', 5, 7, '집에 [가고] 싶어요'],
  ['집에 [가고] 싶어요', 5, 11, '집에 가[고 싶어요]'],
  ['It is $1 now', 6, 8, 'It is [$1] now'],
  ['집에 가요', 2, 2, undefined],
  ['집에 [가요]', 2, 4, undefined],
])('marks %s from %i to %i', (text, start, end, marked) => {
  expect(withBlank(text, start, end)).toBe(marked);
});
