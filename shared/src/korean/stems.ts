import type { ConjugationClass } from './conjugation-class';
import { lettersOf, withLetters } from './hangul';

/** The shapes that a stem takes before each kind of ending. */
export interface Stems {
  /** Before 고 and 지: 춥, 살. */
  plain: string;
  /** Before 는 and 습니다, where ㄹ drops: 춥, 사. */
  beforeN: string;
  /** Before (으)니까 and (으)세요: 추우, 사. */
  eu: string;
  /** Before (으)면, where ㄹ stays: 추우, 살. */
  beforeM: string;
  /** With 아 or 어 joined on. The usual spelling comes first: 봐, 보아. */
  eo: [string, ...string[]];
}

const open = (stem: string): string => withLetters(stem, { final: '' });
const isBright = (text: string): boolean => ['ㅏ', 'ㅑ', 'ㅗ'].includes(lettersOf(text).vowel);
const harmony = (text: string): string => (isBright(text) ? '아' : '어');

/** Short forms that take vowel endings from their long form. */
const LONG_FORMS: [RegExp, string, ConjugationClass][] = [
  [/갖$/, '가지', 'regular'],
  [/딛$/, '디디', 'regular'],
  [/뵙$/, '뵈', 'regular'],
];

const CONTRACTIONS: Record<string, string> = { ㅗ: 'ㅗㅏ', ㅜ: 'ㅜㅓ', ㅣ: 'ㅕ', ㅗㅣ: 'ㅗㅐ' };
/** Contracted, these would be rare or read as another word. */
const USUALLY_UNCONTRACTED = /^(비|기|이|띠|삐|피|꼬|쪼|고)$|(?<!되|뵈|쐬)(?<=[괴꾀뇌쇠외죄쬐])$/;

function joinedToVowel(stem: string): Stems['eo'] {
  const { vowel } = lettersOf(stem);
  const whole = stem + harmony(stem);
  if (/(그러|이러|저러|어쩌)$/.test(stem)) return [withLetters(stem, { vowel: 'ㅐ' })];
  if (['ㅏ', 'ㅓ'].includes(vowel)) return [stem];
  if (['ㅐ', 'ㅔ', 'ㅕ'].includes(vowel)) return [stem, whole];
  const contraction = CONTRACTIONS[vowel];
  if (!contraction) return [whole];
  const short = withLetters(stem, { vowel: contraction });
  return USUALLY_UNCONTRACTED.test(stem) ? [whole, short] : [short, whole];
}

function withoutEu(stem: string): string {
  // These are verbs of their own at the end of a compound, so 받아쓰다 gives 받아써.
  const bright = !/[쓰뜨크끄트]$/.test(stem) && isBright(stem.slice(0, -1));
  return withLetters(stem, { vowel: bright ? 'ㅏ' : 'ㅓ' });
}

function withoutH(stem: string): string {
  const pointing = /(이렇|그렇|저렇|요렇|고렇|조렇|아무렇|어떻)$/.test(stem);
  const fronted: Record<string, string> = { ㅑ: 'ㅒ', ㅕ: 'ㅖ', ㅓ: pointing ? 'ㅐ' : 'ㅔ' };
  return withLetters(stem, { vowel: fronted[lettersOf(stem).vowel] ?? 'ㅐ', final: '' });
}

function vowelStems(stem: string, kind: ConjugationClass): Pick<Stems, 'eu' | 'eo'> {
  switch (kind) {
    case 'ㅂ':
      return { eu: `${open(stem)}우`, eo: [open(stem) + (/(돕|^곱)$/.test(stem) ? '와' : '워')] };
    case 'ㄷ':
    case 'ㅅ': {
      const changed = withLetters(stem, { final: kind === 'ㄷ' ? 'ㄹ' : '' });
      return { eu: `${changed}으`, eo: [changed + harmony(stem)] };
    }
    case 'ㅎ':
      return { eu: open(stem), eo: [withoutH(stem)] };
    case 'ㄹ': {
      const regular = stem + harmony(stem);
      return {
        eu: open(stem),
        eo: /(머물|서툴|서둘)$/.test(stem) ? [`${stem}러`, regular] : [regular],
      };
    }
    case '르': {
      const before = stem.slice(0, -1);
      return {
        eu: stem,
        eo: [withLetters(before, { final: 'ㄹ' }) + (isBright(before) ? '라' : '러')],
      };
    }
    case '러':
      return { eu: stem, eo: [`${stem}러`] };
    case '으':
      return { eu: stem, eo: [withoutEu(stem)] };
    case '우':
      return { eu: stem, eo: [withLetters(stem, { vowel: 'ㅓ' })] };
    case '하다':
      return { eu: stem, eo: [withLetters(stem, { vowel: 'ㅐ' }), `${stem}여`] };
    case 'regular':
      if (!lettersOf(stem).final) return { eu: stem, eo: joinedToVowel(stem) };
      return {
        eu: `${stem}으`,
        eo: stem.endsWith('놓') ? [`${stem}아`, `${stem.slice(0, -1)}놔`] : [stem + harmony(stem)],
      };
  }
}

export function stemsOf(stem: string, kind: ConjugationClass): Stems {
  const long = LONG_FORMS.find(([short]) => short.test(stem));
  const { eu, eo } = long
    ? vowelStems(stem.replace(long[0], long[1]), long[2])
    : vowelStems(stem, kind);
  return {
    plain: stem,
    beforeN: kind === 'ㄹ' ? eu : stem,
    eu,
    beforeM: kind === 'ㄹ' ? stem : eu,
    eo,
  };
}

/** What a learner who does not know the stem's class would write: 춥어, 모르어, 바뻐. */
export function stemsAsIfRegular(stem: string): Stems {
  const { vowel, final } = lettersOf(stem);
  const eu = final ? `${stem}으` : stem;
  const joined = vowel === 'ㅡ' ? ['ㅏ', 'ㅓ'] : vowel === 'ㅜ' ? ['ㅜㅓ'] : [];
  const contracted = final ? [] : joined.map((one) => withLetters(stem, { vowel: one }));
  return {
    plain: stem,
    beforeN: stem,
    eu,
    beforeM: eu,
    eo: [`${stem}어`, `${stem}아`, ...contracted],
  };
}
