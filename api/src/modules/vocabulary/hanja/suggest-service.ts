// oxlint-disable-next-line triple-slash-reference -- other workspaces compile this file too
/// <reference path="./hanviet-pinyin-words.d.ts" />
import { lettersOf } from '@hangil/shared/korean/hangul';
import { rootsOf } from '@hangil/shared/korean/hanja';
import type { ReadingSuggestions } from '@hangil/shared/vocabulary/schemas';
import { hanvietData } from 'hanviet-pinyin-words';
import { usualReading } from './usual-readings';
import { standardForm } from './variants';

/** Both languages kept the final consonants of Middle Chinese: 학 học, 남 nam, 발 phát. */
const FINALS: Partial<Record<string, RegExp>> = {
  ㄱ: /ch?$/,
  ㄴ: /n$/,
  ㄹ: /t$/,
  ㅁ: /m$/,
  ㅂ: /p$/,
  ㅇ: /n[gh]$/,
  '': /[^cghmnpt]$/,
};

/** A character's Hán-Việt readings, the likeliest for its Korean syllable first. */
export function readingsOf(character: string, syllable?: string): string[] {
  const standard = standardForm(character);
  // A few characters for units are listed with a whole phrase.
  const listed = [character, standard]
    .flatMap((form) => Object.values(hanvietData[form] ?? {}).flat())
    .filter((reading) => !reading.includes(' '));
  const usual = usualReading(standard, syllable);
  const ending = syllable ? FINALS[lettersOf(syllable).final] : undefined;
  const isDecided = usual !== usualReading(standard);
  const rank = (reading: string): number =>
    Number(Boolean(ending?.test(reading))) * 2 + Number(reading === usual) * (isDecided ? 3 : 1);
  return [...new Set([...listed, usual ?? []].flat())].sort((a, b) => rank(b) - rank(a));
}

export function suggestReadings(word: string, hanja: string): ReadingSuggestions {
  return {
    characters: rootsOf({ word, hanja, hanViet: '' }).map(({ character, syllable }) => ({
      character,
      syllable,
      readings: readingsOf(character, syllable),
    })),
  };
}
