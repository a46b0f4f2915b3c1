import { expect, test } from 'vitest';
import { BLOCK_LETTERS, blockOf, printedLettersOf, vowelParts } from './block';

test('the letters make all 11,172 syllables in Unicode order, and each comes apart again', () => {
  const all = Array.from(BLOCK_LETTERS.initial).flatMap((initial) =>
    Array.from(BLOCK_LETTERS.vowel).flatMap((vowel) =>
      ['', ...BLOCK_LETTERS.final.split('')].map((final) => ({ initial, vowel, final })),
    ),
  );
  const syllables = Array.from({ length: 11_172 }, (_, at) => String.fromCharCode(0xac00 + at));
  expect(all.map(blockOf)).toEqual(syllables);
  expect(syllables.map(printedLettersOf)).toEqual(all);
});

test('a vowel stands beside its consonant, lies under it, or does both', () => {
  expect(['ㅐ', 'ㅠ', 'ㅝ', 'ㅢ'].map(vowelParts)).toEqual([
    { beside: 'ㅐ' },
    { under: 'ㅠ' },
    { under: 'ㅜ', beside: 'ㅓ' },
    { under: 'ㅡ', beside: 'ㅣ' },
  ]);
});
