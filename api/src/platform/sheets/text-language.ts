import type { Language } from '@hangil/shared/language/languages';
import { VIETNAMESE_SYLLABLE } from '@hangil/shared/vocabulary/word-rules';
import { shareOf } from './tally';
import { hasHangul, hasLatin, withoutBrackets } from './writing-system';

/** English borrows é, so that letter proves nothing. */
export const hasVietnameseMarks = (text: string): boolean =>
  /[àáâãèêìíòóôõùúýăđĩũơư\u1ea0-\u1ef9]/i.test(text);

const couldBeVietnamese = (text: string): boolean =>
  (text.toLowerCase().match(/[a-z]+/g) ?? []).every((word) => VIETNAMESE_SYLLABLE.test(word));

/** The language that the letters alone prove. English has none of its own. */
export function provenLanguage(texts: string[]): Language | undefined {
  // Notes in brackets are often in the other language.
  const worded = texts
    .map((text) => withoutBrackets(text).trim() || text)
    .filter((text) => hasHangul(text) || hasLatin(text));
  const isKorean = (text: string): boolean =>
    hasHangul(text) &&
    3 * (text.match(/[가-힣ㄱ-ㅣ]/g)?.length ?? 0) >= (text.match(/\p{Ll}/gu)?.length ?? 0);
  if (worded.length > 0 && shareOf(worded, isKorean) >= 0.5) return 'ko';
  return shareOf(worded, hasVietnameseMarks) > 0.25 ? 'vi' : undefined;
}

/** For texts that prove nothing. `lean` decides where they would pass for both, as "ban" does. */
export function likelyLanguage(texts: string[], lean: Language | undefined): Language {
  const worded = texts.filter(hasLatin);
  if (worded.length === 0) return lean === 'en' ? 'en' : 'vi';
  if (shareOf(worded, couldBeVietnamese) < 0.8) return 'en';
  const all = worded.join(' ');
  return lean === 'vi' || all.split(' ').length >= 4 || /uo|nh|kh|\bng/i.test(all) ? 'vi' : 'en';
}
