import { normalise } from '../grading/keys';
import { ADVERBS } from '../korean/common-words';
import { stemsOfWord } from '../korean/known-stems';
import type { Language } from '../language/languages';

const FEWEST_TILES = 3;
const MOST_TILES = 10;

const wordsOf = (sentence: string): string[] =>
  sentence
    .split(/\s+/)
    .map((word) => word.replace(/^["“‘'(]+|[.?!…。,;"”’')]+$/g, ''))
    .filter(normalise);

/** None for a dialogue or for two sentences, whose words could be shared out in many ways. */
export function tilesOf(sentence: string): string[] | undefined {
  const tiles = wordsOf(sentence);
  const isSeveral = /(?<!\b(?:Mr|Mrs|Ms|Dr))[.?!。:]\s+\S|\n|→/.test(sentence.trim());
  return !isSeveral && new Set(tiles).size >= FEWEST_TILES && tiles.length <= MOST_TILES
    ? tiles
    : undefined;
}

const keysOf = (sentence: string): string[] => wordsOf(sentence).map(normalise);

export const areSameTiles = (one: string, other: string): boolean =>
  keysOf(one).sort().join(' ') === keysOf(other).sort().join(' ');

const isVerb = (word: string): boolean =>
  !/^[나저]는$|한테$|.하고$/.test(word) && word.length > 1 && stemsOfWord(word).length > 0;

/** Words that lean on the one before them. */
const DEPENDENT =
  /^(수[도가는]?|것.?|거예요|겁니다|때.?|때문에|적이?|줄|[전후]에|동안|싶.+|않.+|마세요)$/;
/** Words that lean on the one after them. */
const LEANING = /^(안|못|이|그|저|제|내|한|두|세|네|몇|무슨|어느|어떤|.+의)$/;

function keepsKoreanRules(model: string[], given: string[]): boolean {
  if (model.at(-1) !== given.at(-1)) return false;
  const verbs = model.filter(isVerb);
  if (verbs.join(' ') !== given.filter(isVerb).join(' ')) {
    // A modifier moves with its noun, and a purpose may come before or after the place.
    const fixed = (words: string[]): string =>
      words.filter((word) => isVerb(word) && /[고서면만까데]$/.test(word)).join(' ');
    if (fixed(model) !== fixed(given)) return false;
  }
  return model.every((word, at) => {
    const next = model[at + 1];
    if (next === undefined) return true;
    const isModifier = isVerb(word) && /[ᆫᆯ]$/.test(word.normalize('NFD'));
    const isBound =
      LEANING.test(word) || DEPENDENT.test(next) || isModifier || /^(수|적이?|줄)$/.test(word);
    if (isBound) return given.some((one, place) => one === word && given[place + 1] === next);
    // An object or a place stays before its verb.
    const verb = model
      .slice(at + 1)
      .find((one) => isVerb(one) && !/[ᆫᆯ]$/.test(one.normalize('NFD')));
    const isTied = /([을를로]|에게)$/.test(word) && !ADVERBS.has(word);
    return !isTied || !verb || given.indexOf(word) < given.lastIndexOf(verb);
  });
}

/** A clause or a phrase of time may move from one end to the other: "Today I work", "I work today". */
function isTurnedAround(model: string[], given: string[]): boolean {
  return model.some(
    (_word, at) => [...model.slice(at), ...model.slice(0, at)].join(' ') === given.join(' '),
  );
}

/** Whether another order of a sentence's words breaks no rule that is known here. */
export function mayBeInOrder(sentence: string, given: string, language: Language): boolean {
  if (!areSameTiles(sentence, given)) return false;
  return (language === 'ko' ? keepsKoreanRules : isTurnedAround)(keysOf(sentence), keysOf(given));
}
