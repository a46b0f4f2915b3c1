import { assemble, disassemble, removeLastCharacter } from 'es-hangul';

/** The text before the caret, and whether its last syllable is still being built. */
export interface Typing {
  text: string;
  composing: boolean;
}

export const BACKSPACE = 'backspace';

/** One key of a two-set Korean keyboard. Backspace undoes a letter mid-syllable, and a character otherwise. */
export function pressKey({ text, composing }: Typing, key: string): Typing {
  const last = Array.from(text).at(-1) ?? '';
  const before = text.slice(0, text.length - last.length);
  if (key === BACKSPACE) {
    const left = composing ? removeLastCharacter(last) : '';
    return { text: before + left, composing: left !== '' };
  }
  const isLetter = /^[ㄱ-ㅣ]$/.test(key);
  // Nothing joins onto a vowel that has no consonant, but another vowel.
  const joins = isLetter && composing && !/^[ㅏ-ㅣ][ㄱ-ㅎ]$/.test(last + key);
  return { text: joins ? before + assemble([last, key]) : text + key, composing: isLetter };
}

interface Guide {
  keys: string[];
  /** How many of them are typed. */
  pressed: number;
  /** Backspace after a slip, and undefined at the end. */
  next: string | undefined;
}

/** It compares keys, not syllables: on the way to 가나, the field rightly shows 간. */
export function guideTo(text: string, typed: string): Guide {
  const [keys, given] = [Array.from(disassemble(text)), Array.from(disassemble(typed))];
  const slip = given.findIndex((key, at) => key !== keys[at]);
  return slip < 0
    ? { keys, pressed: given.length, next: keys[given.length] }
    : { keys, pressed: slip, next: BACKSPACE };
}
