import { acceptedAnswers } from '@hangil/shared/grading/grade';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { shuffled } from '../../lib/study/order';

const OPTION_COUNT = 4;

type Entry = Pick<Word, 'word' | 'meanings' | 'partOfSpeech'>;

const sensesByWord = new WeakMap<Entry, Set<string>>();

/** Every spelling and meaning that would be accepted for a word. */
function sensesOf(entry: Entry): Set<string> {
  const senses =
    sensesByWord.get(entry) ??
    new Set([
      ...acceptedAnswers(entry.word, 'word'),
      ...Object.values(entry.meanings).flatMap((meaning) => acceptedAnswers(meaning, 'meaning')),
    ]);
  sensesByWord.set(entry, senses);
  return senses;
}

/** Synonyms and homographs: beside each other as options, both would be right. */
export function clash(one: Entry, other: Entry): boolean {
  return [...sensesOf(one)].some((sense) => sensesOf(other).has(sense));
}

/**
 * The word and up to three that clash neither with it nor with each other, shuffled. The ones most
 * like it come first, since an option of another kind or in another language gives itself away.
 */
export function optionsFor<Item extends Entry>(
  target: Item,
  words: readonly Item[],
  meaningLanguageOf: (word: Item) => string,
  random = Math.random,
): Item[] {
  const unlikeness = (word: Item): number =>
    2 * Number(meaningLanguageOf(word) !== meaningLanguageOf(target)) +
    Number(word.partOfSpeech !== target.partOfSpeech);
  const options = [target];
  for (const word of shuffled(words, random).sort((a, b) => unlikeness(a) - unlikeness(b))) {
    if (options.length === OPTION_COUNT) break;
    if (word !== target && !options.some((option) => clash(option, word))) options.push(word);
  }
  return shuffled(options, random);
}
