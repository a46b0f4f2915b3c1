import { combineCharacter, disassembleCompleteCharacter } from 'es-hangul';

/** A syllable's letters. A compound is spelt out, as in `ㅗㅏ` and `ㄹㄱ`; `final` may be empty. */
export interface Letters {
  initial: string;
  vowel: string;
  final: string;
}

export const isSyllable = (character: string): boolean => /^[가-힣]$/.test(character);

/** The letters of the text's last syllable. All are empty if it ends in anything else. */
export function lettersOf(text: string): Letters {
  const last = text.slice(-1);
  const parts = isSyllable(last) ? disassembleCompleteCharacter(last) : undefined;
  return {
    initial: parts?.choseong ?? '',
    vowel: parts?.jungseong ?? '',
    final: parts?.jongseong ?? '',
  };
}

/** The text with some letters of its last syllable changed. */
export function withLetters(text: string, changes: Partial<Letters>): string {
  if (!isSyllable(text.slice(-1))) return text;
  const { initial, vowel, final } = { ...lettersOf(text), ...changes };
  return text.slice(0, -1) + combineCharacter(initial, vowel, final);
}

const COMPOUNDS: Record<string, string> = {
  ㅗㅏ: 'ㅘ',
  ㅗㅐ: 'ㅙ',
  ㅗㅣ: 'ㅚ',
  ㅜㅓ: 'ㅝ',
  ㅜㅔ: 'ㅞ',
  ㅜㅣ: 'ㅟ',
  ㅡㅣ: 'ㅢ',
  ㄱㅅ: 'ㄳ',
  ㄴㅈ: 'ㄵ',
  ㄴㅎ: 'ㄶ',
  ㄹㄱ: 'ㄺ',
  ㄹㅁ: 'ㄻ',
  ㄹㅂ: 'ㄼ',
  ㄹㅅ: 'ㄽ',
  ㄹㅌ: 'ㄾ',
  ㄹㅍ: 'ㄿ',
  ㄹㅎ: 'ㅀ',
  ㅂㅅ: 'ㅄ',
};

/** A letter as it is printed. */
export const printed = (letter: string): string => COMPOUNDS[letter] ?? letter;

/** Each row is one consonant as plain, tense and aspirated. */
const STRENGTH_ROWS = ['ㄱㄲㅋ', 'ㄷㄸㅌ', 'ㅂㅃㅍ', 'ㅈㅉㅊ', 'ㅅㅆ'];
const STRENGTHS = ['plain', 'tense', 'aspirated'] as const;

const rowOf = (consonant: string): string =>
  STRENGTH_ROWS.find((row) => consonant && row.includes(consonant)) ?? '';

export const strengthOf = (consonant: string): (typeof STRENGTHS)[number] | undefined =>
  consonant ? STRENGTHS[rowOf(consonant).indexOf(consonant)] : undefined;

export const differInStrength = (one: string, other: string): boolean =>
  one !== other && rowOf(one) !== '' && rowOf(one) === rowOf(other);

export const tensed = (consonant: string): string =>
  strengthOf(consonant) === 'plain' ? rowOf(consonant).charAt(1) : consonant;
