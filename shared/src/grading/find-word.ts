import { findKorean } from '../korean/find-korean';
import type { Span, WrittenWord } from '../korean/written-words';
import { englishForms, pastInsteadOf, withoutOptionalWords } from '../language/english';
import { inOneSpelling } from '../language/vietnamese';
import type { Target } from './entry';
import { normalise, spellingsOf } from './keys';

/** An object may split an English phrase: pick it up. */
const ENGLISH_GAP = 2;

/** The first place where each part matches a word in turn, with at most `gap` words between. */
export function findInOrder(
  words: WrittenWord[],
  parts: string[],
  matches: (word: string, part: string) => boolean,
  gap = 0,
): WrittenWord[] {
  const texts = words.map(({ text }) => normalise(text));
  for (const start of words.keys()) {
    const places: number[] = [];
    for (const part of parts) {
      const from = (places.at(-1) ?? start - 1) + 1;
      const offset = texts
        .slice(from, from + 1 + (places.length > 0 ? gap : 0))
        .findIndex((text) => matches(text, part));
      if (offset < 0) break;
      places.push(from + offset);
    }
    if (places.length === parts.length) return words.filter((_word, at) => places.includes(at));
  }
  return [];
}

function findSpelling(
  words: WrittenWord[],
  text: string,
  { language, partOfSpeech, conjugationClass }: Target,
): Span[] {
  if (language === 'ko') {
    return findKorean(
      words.map((word) => ({ ...word, text: word.text.toLowerCase() })),
      { text, partOfSpeech, conjugationClass },
    );
  }
  if (language === 'vi')
    return findInOrder(
      words,
      text.split(' '),
      (word, part) => inOneSpelling(word) === inOneSpelling(part),
    );
  const isForm = (word: string, part: string): boolean =>
    englishForms(part, partOfSpeech).includes(word) || pastInsteadOf(word, part) !== undefined;
  return findInOrder(words, withoutOptionalWords(text).split(' '), isForm, ENGLISH_GAP);
}

/** Where a sentence uses a word, in any of its spellings and forms. Empty if it does not. */
export function findWord(words: WrittenWord[], target: Target): Span[] {
  for (const spelling of spellingsOf(target.key, 'word').map(normalise).filter(Boolean)) {
    const found = findSpelling(words, spelling, target);
    if (found.length > 0) return found.map(({ start, end }) => ({ start, end }));
  }
  return [];
}
