import type { PartOfSpeech } from '../vocabulary/constants';
import { stemOf } from './conjugate';
import type { ConjugationClass } from './conjugation-class';
import { ENDINGS } from './endings';
import { isFormOf, slipIn } from './predicate-form';
import { isNoun, isPredicate, type Span, type WrittenWord } from './written-words';

export interface Sought {
  /** One spelling, with no alternatives or brackets. */
  text: string;
  partOfSpeech: PartOfSpeech;
  conjugationClass?: ConjugationClass | null;
}

/** Words that may stand between the parts of a phrase: 사진을 아주 많이 찍어요. */
const LONGEST_GAP = 3;

const CONTRACTED: Record<string, RegExp> = {
  저: /^(제|제가|전|절)$/,
  나: /^(내|내가|난|날)$/,
  너: /^(네|네가|넌|널)$/,
  누구: /^(누가|누굴)$/,
  무엇: /^(뭐|뭘|뭐가|뭐예요)$/,
  것: /^(거|게|건|걸|거예요|겁니다)$/,
  이것: /^이(거|게|건|걸)$/,
  그것: /^그(거|게|건|걸)$/,
  저것: /^저(거|게|건|걸)$/,
};

/** Lists often give no part of speech, so a word ending in 다 may be a verb unless it is said not to be. */
export const mayConjugate = (partOfSpeech: PartOfSpeech): boolean =>
  ['verb', 'adjective', 'phrase', 'other'].includes(partOfSpeech);

/** The analyser sees no verb in it: 가게 the shop, and not 가다. A plain sentence ending outweighs that. */
function isAnotherWord({ text, morphemes }: WrittenWord, stem: string): boolean {
  const [first] = morphemes;
  if (!first || text.length > 3 || /(요|다|까)$/.test(text)) return false;
  if (morphemes.some((one) => isPredicate(one) || /^XS[VA]/.test(one.pos))) return false;
  // A bare syllable with an ending, or three that it does not know, is its guess at a rare verb.
  const isKnown =
    first.text.length === 2 || text.length === 1 || first.pos === 'NP' || /[을은이를]$/.test(text);
  return first.pos === 'MAJ' || (stem.length === 1 && isKnown);
}

/** The analyser splits 공부하 into 공부 and 하, so neighbours are joined. */
const hasStem = ({ morphemes }: WrittenWord, stem: string): boolean =>
  morphemes.some(
    (one, at) =>
      (one.text === stem && (isPredicate(one) || one.pos.startsWith('VC'))) ||
      (/^(XS[VA]|VV)$/.test(one.pos) && at > 0 && `${morphemes[at - 1]?.text}${one.text}` === stem),
  );

function isPredicateIn(
  word: WrittenWord,
  stem: string,
  chosen: Sought['conjugationClass'],
): boolean {
  const unnegated = word.text.replace(/^[안못](?=..)/, '');
  const byRule = [word.text, unnegated].some(
    (text) => isFormOf(text, stem, chosen) || slipIn(text, stem, chosen),
  );
  const isCopula =
    stem === '이' && /.(입니다|입니까|이에요|예요|이었.+|였.+|이다)$/.test(word.text);
  return byRule ? !isAnotherWord(word, stem) : isCopula || hasStem(word, stem);
}

function isNounIn({ text, morphemes }: WrittenWord, noun: string, isCounter = false): boolean {
  if (text === noun || (Object.hasOwn(CONTRACTED, noun) && CONTRACTED[noun]?.test(text)))
    return true;
  if (
    morphemes.some(
      (one) => one.text === noun && (noun.length > 1 ? !isPredicate(one) : isNoun(one)),
    )
  )
    return true;
  const bare = isCounter
    ? text.replace(new RegExp(`^(\\d+|한|두|세|네|다섯|몇)(?=.)`), '')
    : text.replace(/^\d+/, '');
  const rest = [text, bare].find((one) => one.startsWith(noun))?.slice(noun.length);
  if (rest === undefined) return false;
  // 나이 is "age", and not 나 with a particle.
  const [first] = morphemes;
  // But the analyser also takes a counter with 만 or 씩 for a noun: 한 병만, 두 장씩.
  const isSuffix = (isCounter ? /^[들님만씩]/ : /^[들님]/).test(rest);
  if (first?.pos === 'NNG' && noun.length === 1 && first.text.length > 1 && !isSuffix) return false;
  return (
    ENDINGS.noun.test(rest.normalize('NFD')) ||
    ['하', '되', '시키', '스럽'].some((stem) => isFormOf(rest, stem))
  );
}

type Test = (word: WrittenWord) => boolean;

/** Each way to spell it as a row of words. 공부하다 is also 공부를 하다. */
function spellingsOf({ text, partOfSpeech, conjugationClass }: Sought): Test[][] {
  const parts = text.split(' ');
  const last = parts.pop() ?? '';
  const noun =
    (part: string): Test =>
    (word) =>
      isNounIn(word, part, partOfSpeech === 'counter');
  // Within a phrase, a particle may be changed or left out.
  const before = parts.map(
    (part): Test =>
      (word) =>
        noun(part)(word) || noun(part.replace(/(?<=.)[을를이가은는]$/, ''))(word),
  );
  if (partOfSpeech === 'particle')
    return [
      [
        ...before,
        (word) =>
          word.text !== last &&
          [last, `${last}요`, `${last}는`, `${last}도`].some((end) => word.text.endsWith(end)),
      ],
    ];

  const stem = mayConjugate(partOfSpeech) ? stemOf(last) : undefined;
  if (!stem) return [[...before, noun(last)]];
  const spellings: Test[][] = [[...before, (word) => isPredicateIn(word, stem, conjugationClass)]];
  const [, root, light] = stem.match(/^(..+|[일말잘못])(하|되|있|없)$/) ?? [];
  if (root && light)
    spellings.push([...before, noun(root), (word) => isPredicateIn(word, light, undefined)]);
  if (partOfSpeech === 'other') spellings.push([...before, noun(last)]);
  return spellings;
}

function matchFrom(
  words: WrittenWord[],
  at: number,
  [test, ...rest]: Test[],
): WrittenWord[] | undefined {
  const word = words[at];
  if (!word || !test?.(word)) return undefined;
  if (rest.length === 0) return [word];
  const next = words.slice(at + 1, at + 2 + LONGEST_GAP).findIndex((one) => rest[0]?.(one));
  const following = next < 0 ? undefined : matchFrom(words, at + 1 + next, rest);
  return following && [word, ...following];
}

/** The written words that make up each use of a Korean word or phrase, in whatever form. */
export function findKorean(words: WrittenWord[], sought: Sought): Span[] {
  const spellings = spellingsOf(sought);
  const found = words.flatMap((_word, at) =>
    spellings.flatMap((tests) => matchFrom(words, at, tests) ?? []),
  );
  if (found.length > 0 || !sought.text.includes(' ')) return [...new Set(found)];
  // The same phrase with its spaces left out, or only some of them.
  const joined = { ...sought, text: sought.text.replace(/ (?=\S+$)/, '') };
  return findKorean(words, joined);
}
