import fc from 'fast-check';
import { expect, test } from 'vitest';
import { optionsFor } from './distractors';

const word = (text: string, vi: string, partOfSpeech = 'noun') => ({
  word: text,
  meanings: { vi },
  partOfSpeech,
});
const inVietnamese = () => 'vi';

test('no two options share a spelling or a meaning, and the answer is among them', () => {
  const senses = fc.uniqueArray(fc.constantFrom('bố', 'mẹ', 'nhà', 'nước', 'cơm', 'bạn', 'xe'), {
    minLength: 1,
    maxLength: 2,
  });
  const words = fc.array(fc.tuple(fc.constantFrom('가', '나', '다', '라', '마', '바'), senses), {
    minLength: 1,
    maxLength: 12,
  });
  fc.assert(
    fc.property(words, (pairs) => {
      const group = pairs.map(([text, meanings]) => word(text, meanings.join(', ')));
      const options = optionsFor(group[0], group, inVietnamese, () => 0.5);
      const shown = options.flatMap((one) => [one.word, ...one.meanings.vi.split(', ')]);
      expect(options).toContain(group[0]);
      expect(options.length).toBeLessThanOrEqual(4);
      expect(new Set(shown).size).toBe(shown.length);
    }),
    { seed: 2 },
  );
});

test('options are of the same part of speech where the group has enough', () => {
  const verbs = [
    word('가다', 'đi', 'verb'),
    word('오다', 'đến', 'verb'),
    word('먹다', 'ăn', 'verb'),
    word('자다', 'ngủ', 'verb'),
  ];
  const group = [word('물', 'nước'), word('집', 'nhà'), ...verbs];
  expect(new Set(optionsFor(verbs[0], group, inVietnamese))).toEqual(new Set(verbs));
});
