import { syllablesIn } from '@hangil/shared/vocabulary/word-rules';
import type { Stated } from './entry';

type Pair = Pick<Stated, 'hanja' | 'hanViet'>;

const WITH_READING =
  /^(\P{sc=Latin}*\p{sc=Han}\p{sc=Hangul}*)(?: ?[([:=/–-] ?| )(\p{sc=Latin}[\p{sc=Latin} -]*)[)\]]?$/u;

const unbracketed = (text: string): string => text.replace(/^[([（]([^()[\]]*)[)\]）]$/, '$1');

/** Reads the ways in which lists write these: `(學生)`, `學生 (học sinh)`, `HỌC-SINH`. */
export function tidyHanja({ hanja, hanViet }: Pair, word: string): Pair {
  // A native word is often just repeated in the column.
  const written = hanja && hanja !== word ? unbracketed(hanja) : undefined;
  const [, characters = written, beside] = WITH_READING.exec(written ?? '') ?? [];
  const given = hanViet ?? beside;
  const reading = given && syllablesIn(unbracketed(given).replaceAll('-', ' ')).join(' ');
  return {
    hanja: characters,
    hanViet: reading && reading === reading.toUpperCase() ? reading.toLowerCase() : reading,
  };
}
