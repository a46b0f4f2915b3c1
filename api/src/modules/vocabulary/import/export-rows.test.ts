import { LANGUAGES } from '@hangil/shared/language/languages';
import { PARTS_OF_SPEECH } from '@hangil/shared/vocabulary/constants';
import { wordContent } from '@hangil/shared/vocabulary/schemas';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeSheet } from '../../../platform/sheets/write-sheet';
import { exportRows } from './export-rows';
import { planGroup } from './store/plan-group';
import { readList } from './testing/lists';

const PIECES = [
  ...'산 바다 단어 뜻 phở nghĩa sea Word id 山 😀 007 1/2 TRUE #N/A _x000D_ &amp; <b> </b> ** (n) [산]'.split(
    ' ',
  ),
  ...`=+-@'",;|\\ \t\n`.split(''),
  'Bài 1',
  'VD: ',
];
const text = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 5 })
  .map((pieces) => pieces.join(''));
const byLanguage = fc.record({ vi: text, en: text, ko: text }, { requiredKeys: [] });
const content = fc
  .record({
    word: text,
    meanings: byLanguage,
    partOfSpeech: fc.constantFrom(...PARTS_OF_SPEECH),
    pronunciation: text,
    example: text,
    exampleTranslations: byLanguage,
    falseFriend: byLanguage,
    korean: fc.constantFrom(
      {},
      { word: '묻다', conjugationClass: 'regular' },
      { word: '듣다', conjugationClass: 'ㄷ' },
      { hanja: '工夫하다', hanViet: 'công phu' },
      { hanja: '(韓國)', hanViet: 'HÀN Quốc' },
      { hanja: 'PC房' },
    ),
  })
  .map(
    ({ korean, ...input }) =>
      wordContent.safeParse({ conjugationClass: null, hanja: '', hanViet: '', ...input, ...korean })
        .data,
  )
  .filter(Boolean);
const language = fc.constantFrom(...LANGUAGES);
const withIds = (words: object[]) =>
  words.map((word, at) => ({ ...word, _id: String(at).padStart(24, 'a') }));

it.each(['xlsx', 'csv'] as const)('gives back any words from an export as %s', async (format) => {
  const words = fc.array(content, { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(words, language, language, async (contents, studied, locale) => {
      const stored = withIds(contents);
      const list = await readList(await writeSheet(exportRows(stored, studied, locale), format));
      expect([list.language, list.problems]).toEqual([studied, []]);

      const copied = await planGroup(list.entries, []);
      expect(copied.steps.map((step) => step.content)).toEqual(contents);
      const again = await planGroup(list.entries, stored);
      expect(again.steps.map(({ outcome }) => outcome)).toEqual(stored.map(() => 'unchanged'));
    }),
    { seed: 1443, numRuns: 150 },
  );
});

it('reads an edited export: a cleared cell, a new row and a column of lessons', async () => {
  const stored = withIds([
    { word: '산', meanings: { vi: 'núi', en: 'hill' }, partOfSpeech: 'noun' },
  ]);
  const [header, first] = exportRows(stored, 'ko', 'vi');
  const rows = [
    ['Bài', ...header],
    ['1', ...first.with(first.indexOf('hill'), '')],
    ['2', '강', 'sông'],
  ];
  const { steps } = await planGroup(
    (await readList(await writeSheet(rows, 'csv'))).entries,
    stored,
  );
  expect(
    steps.map(({ outcome, content: { meanings }, entry }) => [outcome, meanings, entry.lesson]),
  ).toEqual([
    ['updated', { vi: 'núi' }, '1'],
    ['created', { vi: 'sông' }, '2'],
  ]);
});
