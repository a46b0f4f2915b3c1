import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hunksOf } from './hunks';

const patched = (before: string[], after: string[]) =>
  hunksOf(before, after).reduceRight(
    (list, { before: [from, to], after: span }) =>
      list.toSpliced(from, to - from, ...after.slice(...span)),
    before,
  );

test('the hunks turn one list into the other', () => {
  const list = fc.array(fc.constantFrom('a', 'b', 'c', 'd'));
  fc.assert(
    fc.property(list, list, (before, after) => {
      expect(patched(before, after)).toEqual(after);
    }),
    { seed: 1 },
  );
});

test('what stays between two changes is in neither', () => {
  expect(hunksOf('a b c d e'.split(' '), 'x b c e f'.split(' '))).toEqual([
    { before: [0, 1], after: [0, 1] },
    { before: [3, 4], after: [3, 3] },
    { before: [5, 5], after: [4, 5] },
  ]);
});

test('lists too long to compare differ in one run', () => {
  const [before, after] = ['a', 'b'].map((letter) => ['same', ...Array(600).fill(letter)]);
  expect(hunksOf(before, after)).toEqual([{ before: [1, 601], after: [1, 601] }]);
});
