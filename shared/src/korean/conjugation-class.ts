import { lettersOf } from './hangul';

/** Named as textbooks do, by the letter or syllable that changes. */
export const CONJUGATION_CLASSES = [
  'regular',
  'ㅂ',
  'ㄷ',
  'ㅅ',
  'ㅎ',
  'ㄹ',
  '르',
  '러',
  '으',
  '우',
  '하다',
] as const;
export type ConjugationClass = (typeof CONJUGATION_CLASSES)[number];

// Each list is the closed side of its class, matched at the end so that compounds follow their head.
const REGULAR_B = /(입|잡|좁|씹|뽑|업|접|집|(?<!아니)꼽|수줍)$/;
const IRREGULAR_D = /(걷|듣|(?<!파|때)묻|싣|깨닫|치닫|내닫|일컫|붇|긷|눋)$/;
const IRREGULAR_S = /(낫|짓|잇|붓|긋|젓|잣)$/;
const REGULAR_H = /(좋|놓|넣|낳|닿|쌓|찧|땋|빻)$/;
const ONLY_DROPS_EU = /(따르|치르|들르|다다르|막다르|우러르|^르)$/;

/** Spelt alike and conjugated two ways. The commoner comes first. */
const HOMOGRAPHS: Record<string, ConjugationClass[]> = {
  묻: ['ㄷ', 'regular'],
  걷: ['ㄷ', 'regular'],
  굽: ['ㅂ', 'regular'],
  곱: ['ㅂ', 'regular'],
  이르: ['르', '러'],
};

/** The classes that a stem of this shape could have, the likely one first. */
export function possibleClasses(stem: string): [ConjugationClass, ...ConjugationClass[]] {
  const either = (
    irregular: ConjugationClass,
    likely: boolean,
  ): [ConjugationClass, ConjugationClass] =>
    likely ? [irregular, 'regular'] : ['regular', irregular];
  const { vowel, final } = lettersOf(stem);
  if (final === 'ㅂ') return either('ㅂ', !REGULAR_B.test(stem));
  if (final === 'ㄷ') return either('ㄷ', IRREGULAR_D.test(stem));
  if (final === 'ㅅ') return either('ㅅ', IRREGULAR_S.test(stem));
  if (final === 'ㅎ') return either('ㅎ', !REGULAR_H.test(stem));
  if (final === 'ㄹ') return ['ㄹ'];
  if (stem.endsWith('하')) return ['하다'];
  if (stem.endsWith('푸')) return ['우'];
  if (/(푸르|노르)$/.test(stem)) return ['러', '르', '으'];
  if (stem.endsWith('르'))
    return ONLY_DROPS_EU.test(stem) ? ['으', '르', '러'] : ['르', '러', '으'];
  return vowel === 'ㅡ' && !final ? ['으'] : ['regular'];
}

/** The classes that are right for a stem: the teacher's if it can fit, else by rule, two for a homograph. */
export function classesOf(
  stem: string,
  chosen?: ConjugationClass | null,
): [ConjugationClass, ...ConjugationClass[]] {
  const possible = possibleClasses(stem);
  if (chosen && possible.includes(chosen)) return [chosen];
  const second = Object.hasOwn(HOMOGRAPHS, stem) ? (HOMOGRAPHS[stem]?.slice(1) ?? []) : [];
  return [possible[0], ...second];
}
