// What may come between the pieces of a Korean pattern, and after the last of them.
import { ADVERBS, COMMON_STEMS } from '../korean/common-words';
import { ENDINGS } from '../korean/endings';
import { stemsOfWord } from '../korean/known-stems';
import type { WrittenWord } from '../korean/written-words';
import type { Piece } from './pieces';

export interface Sentence {
  text: string;
  words: WrittenWord[];
}

/** A place in a sentence: a word, and the decomposed letters of it that are still to be matched. */
export interface Place {
  at: number;
  rest: string;
}

/** Words that may stand between a particle or 러 and its verb: 학교에 친구와 같이 가요. */
const LONGEST_GAP = 3;
const AFTER_PARTICLE = /^([는은도만의가를]|부터|까지)?(요|입니다|예요|이에요)?$/;

/** 수도 있다 is still 수 있다, but 가도 is not 가, nor 가지만 가지. */
function mayPause({ kind, text }: Piece, rest: string): boolean {
  const [piece, left] = [text.normalize('NFC'), rest.normalize('NFC')];
  if (!left) return true;
  if (kind === 'ending' && (/^[ᆫᆯ]?$/.test(piece) || piece + left === '지만')) return false;
  return /^[도는은이가을를만]$/.test(left) || (kind === 'word' && left === '에');
}

/** Where the next piece may begin. Learners often leave the space out. */
export function placesAfter(
  { text, words }: Sentence,
  from: Place,
  last: Piece,
  next: Piece,
): Place[] {
  const places = from.rest && !next.isDetached ? [from] : [];
  if (!mayPause(last, from.rest)) return places;
  const isLoose = last.kind === 'particle' || last.text.normalize('NFC') === '러';
  for (const [skipped, word] of words.slice(from.at + 1).entries()) {
    const at = from.at + 1 + skipped;
    if (/[.?!]/.test(text.slice(words[at - 1]?.end, word.start))) break;
    places.push({ at, rest: word.text.normalize('NFD') });
    const isAside =
      /^(좀|한번|잘|전혀|별로|많이)$/.test(word.text) ||
      (last.kind === 'word' && ADVERBS.has(word.text)) ||
      (isLoose && skipped < LONGEST_GAP);
    if (!next.isDetached && !(isAside && next.kind === 'predicate')) break;
  }
  return places;
}

/** 안 and 못 negate in 안 가요 and 안먹어요, and not in 안에 or 안아요. */
function negates({ text, morphemes }: WrittenWord, left: string): boolean {
  if (!left) return morphemes[0]?.pos !== 'NNG';
  // 안녕하다 and 안전하다 are words of their own, so only a listed verb counts.
  const isVerb = stemsOfWord(left).some((stem) => stem === '좋아하' || COMMON_STEMS.includes(stem));
  return isVerb && !stemsOfWord(text).includes('안') && !/^안(내|사)$/.test(text);
}

/** Whether a word may end in these letters once the pattern's last piece is done. */
export function mayEnd({ kind, text }: Piece, rest: string, word: WrittenWord): boolean {
  const [piece, left] = [text.normalize('NFC'), rest.normalize('NFC')];
  if (kind === 'word' && /^[안못]$/.test(piece)) return negates(word, left);
  if (!left) return true;
  if (piece === '것' && /^(게임|거의|거나|건가|게이)/.test(word.text)) return false;
  if (kind === 'particle') return !/^[이가을를은는의도]$/.test(piece) && AFTER_PARTICLE.test(left);
  if (kind === 'word' || /^(기|ᆷ)$/.test(piece)) return ENDINGS.noun.test(rest);
  if (/(ᆻ|겠|^시)$/.test(piece)) return true;
  if (left === '요') return !/^[ᆫᆯ]?$/.test(piece);
  if (piece === '서' && /^(이다|입니다|예요|인지)$/.test(left)) return true;
  return /[서고게가에데]$/.test(piece) && /^[는도만]$/.test(left);
}
