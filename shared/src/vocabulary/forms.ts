import type { Entry } from '../grading/entry';
import { spellingsOf } from '../grading/keys';
import { conjugate, type Forms } from '../korean/conjugate';

/**
 * The conjugation table of a Korean word, from the first of its spellings that is a dictionary
 * form. A word of no stated kind gets none, since 바다 is no verb and a modifier depends on the kind.
 */
export function formsOf({
  word,
  partOfSpeech,
  conjugationClass,
}: Omit<Entry, 'meanings'>): Forms | undefined {
  if (partOfSpeech !== 'verb' && partOfSpeech !== 'adjective') return undefined;
  const isAdjective = partOfSpeech === 'adjective';
  return spellingsOf(word, 'word')
    .map((spelling) =>
      conjugate({ lemma: spelling.replace(/[\d.!?~\s]+$/, ''), isAdjective, conjugationClass }),
    )
    .find(Boolean);
}
