import { shareMeaning } from '@hangil/shared/grading/entry';
import { normalise, spellingsOf, unspaced } from '@hangil/shared/grading/keys';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { shuffled } from '../../lib/study/order';

const OPTION_COUNT = 4;

type Entry = Pick<Word, 'word' | 'meanings' | 'partOfSpeech'>;

const spellings = ({ word }: Entry): string[] =>
  spellingsOf(word, 'word').map((one) => unspaced(normalise(one)));

/** Synonyms and homographs: beside each other as options, both would be right. */
export function clash(one: Entry, other: Entry): boolean {
  const texts = Object.values(other.meanings);
  return (
    shareMeaning(one, other) ||
    Object.values(one.meanings).some((text) => texts.includes(text)) ||
    spellings(one).some((spelling) => spellings(other).includes(spelling))
  );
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
