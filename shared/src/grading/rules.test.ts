import fc from 'fast-check';
import { expect, test } from 'vitest';
import { convertHangulToQwerty } from 'es-hangul';
import { withLetters } from '../korean/hangul';
import { commonMessages } from '../messages/catalogue';
import { EXERCISES } from '../study/exercises';
import { PARTS_OF_SPEECH } from '../vocabulary/constants';
import { spokenDifferences, typedDifferences } from './differences';
import { explain } from './explain';
import { gradeWord, targetOf } from './grade';
import { spellingsOf } from './keys';

const syllable = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCodePoint(code));
const korean = fc.string({ unit: syllable, minLength: 1, maxLength: 5 });
const piece = fc.oneof(
  syllable,
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  fc.constantFrom(
    ...'( ) [ ] / ; , . ? 다 를 요 하다 ㄱ ㅏ 0 12 ờ đ y to constructor $& İ'.split(' '),
    ' ',
    ' / ',
  ),
);
const anything = fc.string({ unit: piece, maxLength: 14 });
const language = fc.constantFrom('ko', 'vi', 'en');
const partOfSpeech = fc.constantFrom(...PARTS_OF_SPEECH);

const grade = (key, given, exercise = 'type-word', inLanguage = 'ko', kind = 'noun') =>
  gradeWord(
    { word: key, meanings: { [inLanguage]: key }, partOfSpeech: kind },
    { exercise, given },
    { language: inLanguage },
  );
const expectAlways = (property, numRuns = 300) => void fc.assert(property, { seed: 3, numRuns });

test('any key typed exactly is correct, in any Unicode form', () => {
  const exercise = fc.constantFrom(
    'choose-word',
    'choose-meaning',
    'type-word',
    'type-meaning',
    'dictation',
    'speak',
  );
  const form = fc.constantFrom('NFC', 'NFD');
  expectAlways(
    fc.property(
      anything.filter((key) => key.trim() !== ''),
      exercise,
      language,
      form,
      form,
      (key, one, inLanguage, stored, typed) => {
        expect(grade(key.normalize(stored), ` ${key.normalize(typed)} `, one, inLanguage)).toEqual({
          verdict: 'correct',
          notes: [],
        });
      },
    ),
    1000,
  );
});

test('no input throws, and every note has a whole explanation in every language', () => {
  expectAlways(
    fc.property(
      anything,
      anything,
      fc.constantFrom(...EXERCISES),
      language,
      partOfSpeech,
      (key, given, exercise, inLanguage, kind) => {
        const { notes } = grade(key, given, exercise, inLanguage, kind);
        typedDifferences(key, 'word', given);
        spokenDifferences(targetOf({ word: key, partOfSpeech: kind }, inLanguage), given);
        for (const note of notes)
          for (const wording of Object.values(commonMessages))
            expect(explain(note, wording.notes)).not.toMatch(/\{\{\w+\}\}/);
      },
    ),
    2000,
  );
});

test('spaces alone never make Korean wrong, and an added word always does', () => {
  expectAlways(
    fc.property(korean, korean, (first, second) => {
      expect(grade(`${first} ${second}`, first + second)).toMatchObject({
        verdict: 'correct',
        notes: [{ code: 'spacing' }],
      });
      expect(grade(`${first} ${second}`, first + second, 'speak')).toEqual({
        verdict: 'correct',
        notes: [],
      });
      expect(grade(`${first} ${second}`, `${first} 안 ${second}`).verdict).toBe('wrong');
    }),
  );
});

test('the right keys in Latin letters always earn a retry', () => {
  expectAlways(
    fc.property(korean, (key) => {
      expect(grade(key, convertHangulToQwerty(key)).notes).toEqual([{ code: 'latin-keyboard' }]);
    }),
  );
});

test('one changed vowel is always named and marked', () => {
  expectAlways(
    fc.property(korean, syllable, (before, last) => {
      const [wanted, given] = [
        withLetters(last, { vowel: 'ㅗ' }),
        withLetters(last, { vowel: 'ㅏ' }),
      ];
      expect(grade(before + wanted, before + given).notes).toEqual([
        { code: 'vowel', wanted, given, wantedLetter: 'ㅗ', givenLetter: 'ㅏ' },
      ]);
      const marked = typedDifferences(before + wanted, 'word', before + given).given.filter(
        ({ differs }) => differs,
      );
      expect(
        marked.map(({ text, letters }) => [text, letters.find(({ differs }) => differs).text]),
      ).toEqual([[given, 'ㅏ']]);
    }),
  );
});

// Unbounded, these have billions of spellings and readings. `measure:korean` has their times.
test.each([
  ['(가)'.repeat(33), '나'.repeat(500)],
  ['가/나 '.repeat(25), '다 '.repeat(250)],
  ['1 2 3 4 5 6 7 8 9 '.repeat(5), '7 '.repeat(250)],
  ['가 '.repeat(24) + '가다', '가 '.repeat(250)],
])('the work on a long answer to a tangled key is bounded (%#)', (key, given) => {
  expect(spellingsOf(key, 'meaning').length).toBeLessThanOrEqual(48);
  for (const exercise of ['type-word', 'type-meaning', 'speak'])
    expect(grade(key, given, exercise, 'ko', 'phrase').verdict).toBe('wrong');
  expect(grade(key, given, 'write-sentence', 'ko', 'phrase').verdict).toMatch(
    /correct|retry|wrong/,
  );
});

test('a mistake is explained in one line', () => {
  expect(explain(grade('쌀', '살').notes[0], commonMessages.en.notes)).toBe(
    'ㅆ is tense: 쌀 is not 살.',
  );
  expect(explain(grade('má', 'mà', 'type-word', 'vi').notes[0], commonMessages.vi.notes)).toBe(
    'Thanh sắc, không phải thanh huyền: “má” khác “mà”.',
  );
});

test('speech is marked by sound, not by the spelling that the recogniser chose', () => {
  const { given } = spokenDifferences(
    { key: '같이 세 개', language: 'ko', partOfSpeech: 'phrase' },
    '가치 4개',
  );
  expect(given.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('')).toBe(
    '가치 [네]개',
  );
});
