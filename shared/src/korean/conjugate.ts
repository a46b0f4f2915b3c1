import { classesOf, type ConjugationClass } from './conjugation-class';
import { lettersOf, withLetters } from './hangul';
import { stemsOf } from './stems';

export const FORM_NAMES = [
  'polite',
  'past',
  'future',
  'formal',
  'because',
  'if',
  'and',
  'modifier',
] as const;
export type Forms = Record<(typeof FORM_NAMES)[number], string>;

/** The stem of a dictionary form's last word. Undefined for anything else, such as 감사합니다. */
export function stemOf(lemma: string): string | undefined {
  const stem = lemma.match(/([가-힣]+)다$/)?.[1];
  const isFormal = stem?.endsWith('니') && lettersOf(stem.slice(0, -1)).final === 'ㅂ';
  return isFormal ? undefined : stem;
}

/** Verbs with the honorific 시 built in, whose 셔요 is said 세요. */
export const HONORIFIC = /(계|주무|잡수|^드|편찮으|돌아가)시$/;

interface Predicate {
  /** The dictionary form, perhaps after other words: 사진을 찍다. */
  lemma: string;
  isAdjective: boolean;
  conjugationClass?: ConjugationClass | null;
}

export function conjugate({ lemma, isAdjective, conjugationClass }: Predicate): Forms | undefined {
  const stem = stemOf(lemma);
  if (!stem) return undefined;
  // 굽다 is irregular as "to bake", and regular as the adjective "bent".
  const [kind] = classesOf(
    stem,
    conjugationClass ?? (isAdjective && stem === '굽' ? 'regular' : undefined),
  );
  const {
    plain,
    beforeN,
    eu,
    beforeM,
    eo: [eo],
  } = stemsOf(stem, kind);
  const isCopula = stem === '아니' || stem === '이';
  const describes = (isAdjective || isCopula) && !/[있없]$/.test(stem);
  const before = lemma.slice(0, -stem.length - 1);
  const polite = isCopula
    ? `${stem}에`
    : HONORIFIC.test(stem)
      ? withLetters(stem, { vowel: 'ㅔ' })
      : eo;
  return {
    polite: `${before}${polite}요`,
    past: `${before}${isCopula ? `${stem}었` : withLetters(eo, { final: 'ㅆ' })}어요`,
    future: `${before}${withLetters(eu, { final: 'ㄹ' })} 거예요`,
    formal: `${before}${lettersOf(beforeN).final ? `${beforeN}습` : withLetters(beforeN, { final: 'ㅂ' })}니다`,
    because: `${before}${eu}니까`,
    if: `${before}${beforeM}면`,
    and: `${before}${plain}고`,
    modifier: before + (describes ? withLetters(eu, { final: 'ㄴ' }) : `${beforeN}는`),
  };
}
