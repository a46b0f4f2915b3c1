import { COMMON_STEMS } from './common-words';
import { HONORIFIC } from './conjugate';
import { classesOf } from './conjugation-class';
import { lettersOf, withLetters } from './hangul';
import { isFormOf } from './predicate-form';
import { type Stems, stemsOf } from './stems';
import type { WrittenWord } from './written-words';

export type Slot = keyof Stems;

const byInitial = new Map<string, string[]>();
const initialOf = (text: string): string => text.normalize('NFD').charAt(0);
for (const stem of COMMON_STEMS)
  byInitial.set(initialOf(stem), [...(byInitial.get(initialOf(stem)) ?? []), stem]);

/** The shapes of a stem before one kind of ending. */
export function basesOf(stem: string, slot: Slot): string[] {
  const bases = classesOf(stem).flatMap((kind) => stemsOf(stem, kind)[slot]);
  // 계세요 and 주무세요 hold the honorific that other verbs add.
  return slot === 'eu' && HONORIFIC.test(stem) ? [...bases, stem.slice(0, -1)] : bases;
}

/** The stems that the analyser reads in a word, with all that comes before them: 공부하, 학생이. */
export const analysedStems = ({ morphemes }: Pick<WrittenWord, 'morphemes'>): string[] =>
  morphemes.flatMap(({ pos }, at) =>
    /^(V|XS[VA])/.test(pos)
      ? morphemes
          .slice(0, at + 1)
          .map(({ text }) => text)
          .join('')
      : [],
  );

/** A helping verb that is written on to the verb before it: 알려주다, 없어지다, 하고싶다. */
const JOINED_HELPERS: [RegExp, string][] = [
  [/^.*[아어여해려워와져겨쳐러껴켜빠가](?=[보본볼봅봐봤])/, '보'],
  [/^.*[아어여해려워와져겨쳐러껴켜](?=[주준줄줍줘줬])/, '주'],
  [/^.+[아어여해려워와겨쳐라러껴빠뻐](?=[지진질집져졌])/, '지'],
  [/^.+[아어려러](?=[오온올옵와왔])/, '오'],
  [/^.+고(?=싶)/, '싶'],
  [/^.+지(?=않)/, '않'],
];

/** The stems that a written word could be a form of, going by its letters alone. */
export function candidateStems(text: string): string[] {
  const compounds = Array.from(text).flatMap((syllable, at) => {
    const head = /[하한할함합해했]/.test(syllable)
      ? '하'
      : /[되된될됩돼됐]/.test(syllable)
        ? '되'
        : syllable.match(/[있없]/)?.[0];
    return head && at > 0 ? text.slice(0, at) + head : [];
  });
  const helped = JOINED_HELPERS.flatMap(
    ([before, helper]) => text.match(before)?.[0].concat(helper) ?? [],
  );
  return [...new Set([...(byInitial.get(initialOf(text)) ?? []), ...compounds, ...helped])];
}

/** The known stems of which this word is a rightly conjugated form. */
export const stemsOfWord = (text: string): string[] =>
  candidateStems(text).filter((stem) => isFormOf(text, stem));

/** What is left of a base without the tense at its end, if it has one: 갔으 gives 가. */
function withoutTense(base: string): { base: string; slot: Slot } | undefined {
  const bare = base.replace(/[으어]$/, '');
  if (lettersOf(bare).final !== 'ㅆ' || bare.endsWith('있')) return undefined;
  return bare.endsWith('겠')
    ? { base: bare.slice(0, -1), slot: 'plain' }
    : { base: withLetters(bare, { final: '' }), slot: 'eo' };
}

export const hasTense = (base: string): boolean => withoutTense(base) !== undefined;

/** Whether a base is this stem as it stands before an ending, perhaps with an honorific or a tense. */
export function isBaseOf(base: string, stem: string, slot: Slot): boolean {
  if (basesOf(stem, slot).includes(base)) return true;
  if (base.endsWith(slot === 'eo' ? '셔' : '시') && basesOf(stem, 'eu').includes(base.slice(0, -1)))
    return true;
  const earlier = withoutTense(base);
  return earlier !== undefined && isBaseOf(earlier.base, stem, earlier.slot);
}
