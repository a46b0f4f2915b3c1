import type { ConjugationClass } from '../korean/conjugation-class';
import { hanjaIn } from '../korean/hanja';
import { searchKey } from '../language/search-key';
import type { ValidationKey } from '../messages/messages';
import { classesFor } from './forms';

/** Matches a syllable in lower case, without its marks. */
export const VIETNAMESE_SYLLABLE =
  /^(ngh?|nh|ch|gh|gi|kh|ph|qu|q(?=uy)|th|tr|[bcdghklmnprstvx])?((a|e|i|o|u|ie|ye|oa|oe|uo|ua|ue|uy|uye)(ch|ng|nh|[cmnpt])?|a[iouy]|e[ou]|i[au]|[iy]eu|oa?i|oay|u[iu]|uo[iu]|uay|uy[au]|y)$/;

export const syllablesIn = (reading: string): string[] => reading.split(/\s+/).filter(Boolean);

export const isVietnameseSyllable = (text: string): boolean =>
  VIETNAMESE_SYLLABLE.test(searchKey(text));

/** 工夫 and 工夫하다 have one reading. */
export const sameHanja = (one: string, other: string): boolean =>
  hanjaIn(one).join('') === hanjaIn(other).join('');

export function hanjaFault(hanja: string): ValidationKey | undefined {
  return hanja && hanjaIn(hanja).length === 0 ? 'hanjaMissing' : undefined;
}

export function readingFault(hanja: string, hanViet: string): ValidationKey | undefined {
  if (!hanViet) return undefined;
  if (hanjaIn(hanja).length === 0) return 'readingNeedsHanja';
  const syllables = syllablesIn(hanViet);
  if (syllables.length !== hanjaIn(hanja).length) return 'readingLength';
  return syllables.every(isVietnameseSyllable) ? undefined : 'readingNotVietnamese';
}

export function classFault(
  word: string,
  chosen: ConjugationClass | null | undefined,
): ValidationKey | undefined {
  return chosen && !classesFor(word).includes(chosen) ? 'classImpossible' : undefined;
}
