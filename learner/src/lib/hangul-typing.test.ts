import { disassemble } from 'es-hangul';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BACKSPACE, guideTo, pressKey } from './hangul-typing';

const type = (keys: string, text = '') =>
  Array.from(keys).reduce((typing, key) => pressKey(typing, key === '<' ? BACKSPACE : key), {
    text,
    composing: false,
  }).text;

test.each([
  ['ㅇㅣㄹㄱㅇㅓㅇㅛ', '읽어요'],
  ['ㄷㅏㄹㄱㅣ', '달기'],
  ['ㅇㅗㅐ ㅇㅗㅏ?', '왜 와?'],
  ['ㄷㅏㄹㄱ<', '달'],
  ['ㄱㅏ<<<ㄴ', 'ㄴ'],
  ['ㄱㅏ <<', ''],
])('%s gives %s', (keys, text) => {
  expect(type(keys)).toBe(text);
});

test('text that was already there is not built on', () => {
  expect([type('ㄱ', '가'), type('<', '가😀')]).toEqual(['가ㄱ', '가']);
});

test('any word can be typed', () => {
  const unit = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCodePoint(code));
  fc.assert(
    fc.property(fc.string({ unit }), (word) => type(disassemble(word)) === word),
    { seed: 5, numRuns: 500 },
  );
});

test('no keys throw', () => {
  const unit = fc.constantFrom(
    ...'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅃㅉㄸㄲㅆㅒㅖㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ <'.split(''),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (keys) => typeof type(keys) === 'string'),
    { seed: 6, numRuns: 2000 },
  );
});

test.each([
  ['가나', '간', 3, 'ㅏ'],
  ['과', '고', 2, 'ㅏ'],
  ['닭', '달', 3, 'ㄱ'],
  ['까', '', 0, 'ㄲ'],
  ['까', '가', 0, BACKSPACE],
  ['가', '각', 2, BACKSPACE],
  ['잘 가', '잘', 3, ' '],
  ['가', '가', 2, undefined],
])('on the way to %s, %s has %i keys right and then needs %s', (text, typed, pressed, next) => {
  expect(guideTo(text, typed)).toMatchObject({ pressed, next });
});
