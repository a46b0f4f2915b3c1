import { combineCharacter, disassemble } from 'es-hangul';
import { type Letters, lettersOf, printed } from './hangul';

/** The letters that can stand in each place of a block, as they are printed. */
export const BLOCK_LETTERS: Record<keyof Letters, string> = {
  initial: 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ',
  vowel: 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ',
  final: 'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ',
};

export const blockOf = ({ initial, vowel, final }: Letters): string =>
  combineCharacter(initial, disassemble(vowel), disassemble(final));

export function printedLettersOf(syllable: string): Letters {
  const { initial, vowel, final } = lettersOf(syllable);
  return { initial, vowel: printed(vowel), final: printed(final) };
}

/** The part of a vowel that lies under the first consonant, and the part that stands on its right. */
export function vowelParts(vowel: string): { under?: string; beside?: string } {
  const [first = '', second] = disassemble(vowel);
  return 'ㅗㅛㅜㅠㅡ'.includes(first) ? { under: first, beside: second } : { beside: first };
}
