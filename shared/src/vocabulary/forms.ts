import type { Entry } from '../grading/entry';
import { spellingsOf } from '../grading/keys';
import { conjugate, type Forms, stemOf } from '../korean/conjugate';
import { type ConjugationClass, possibleClasses } from '../korean/conjugation-class';

/** The first of a word's spellings that is a dictionary form. */
const lemmaOf = (word: string): string =>
  spellingsOf(word, 'word')
    .map((spelling) => spelling.replace(/[\d.!?~\s]+$/, ''))
    .find(stemOf) ?? '';

/** The classes that a teacher can choose for a word. None, if it is not a dictionary form. */
export function classesFor(word: string): ConjugationClass[] {
  const stem = stemOf(lemmaOf(word));
  return stem ? possibleClasses(stem) : [];
}

/**
 * The conjugation table of a Korean word. A word of no stated kind gets none, since 바다 is no verb
 * and a modifier depends on the kind.
 */
export function formsOf({
  word,
  partOfSpeech,
  conjugationClass,
}: Omit<Entry, 'meanings'>): Forms | undefined {
  if (partOfSpeech !== 'verb' && partOfSpeech !== 'adjective') return undefined;
  const isAdjective = partOfSpeech === 'adjective';
  return conjugate({ lemma: lemmaOf(word), isAdjective, conjugationClass });
}
