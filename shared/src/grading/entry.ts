import type { ConjugationClass } from '../korean/conjugation-class';
import { type ByLanguage, type Language, LANGUAGES } from '../language/languages';
import type { PartOfSpeech } from '../vocabulary/constants';
import { canonical, spellingsOf } from './keys';

/** A word as the grader needs it. */
export interface Entry {
  word: string;
  meanings: ByLanguage;
  partOfSpeech: PartOfSpeech;
  pronunciation?: string;
  example?: string;
  conjugationClass?: ConjugationClass | null;
}

/** One text to be matched, in one language. */
export interface Target extends Pick<Entry, 'partOfSpeech' | 'pronunciation' | 'conjugationClass'> {
  key: string;
  language: Language;
}

const sensesByEntry = new WeakMap<object, Set<string>>();

function sensesOf(entry: Pick<Entry, 'meanings'>): Set<string> {
  const senses =
    sensesByEntry.get(entry) ??
    new Set(
      LANGUAGES.flatMap((language) => {
        const meaning = entry.meanings[language];
        return meaning
          ? spellingsOf(meaning, 'meaning').map(
              (one) => `${language}:${canonical(one, language) || one}`,
            )
          : [];
      }),
    );
  sensesByEntry.set(entry, senses);
  return senses;
}

/** Whether some answer would be right as the meaning of both, in `language` or else in any. */
export function shareMeaning(
  one: Pick<Entry, 'meanings'>,
  other: Pick<Entry, 'meanings'>,
  language?: Language,
): boolean {
  return [...sensesOf(one)].some(
    (sense) => sense.startsWith(language ?? '') && sensesOf(other).has(sense),
  );
}
