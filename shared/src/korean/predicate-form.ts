import { classesOf, type ConjugationClass } from './conjugation-class';
import { HONORIFIC } from './conjugate';
import { ENDINGS } from './endings';
import { lettersOf, withLetters } from './hangul';
import { type Stems, stemsAsIfRegular, stemsOf } from './stems';

type Slot = keyof typeof ENDINGS;

const basesOf = ({ plain, beforeN, eu, beforeM, eo }: Stems): [Slot, string][] => [
  ...eo.map((base): [Slot, string] => ['eo', base]),
  ...eo.filter((base) => base !== plain).map((base): [Slot, string] => ['clearEo', base]),
  ['plain', plain],
  ['beforeN', beforeN],
  [lettersOf(beforeN).final ? 'afterConsonant' : 'afterVowel', beforeN],
  ['eu', eu],
  ['beforeM', beforeM],
];

/** Splits a written word into one of the stems and an ending, which is left decomposed. */
function parse(word: string, stems: Stems): { slot: Slot; ending: string } | undefined {
  const letters = word.normalize('NFD');
  for (const [slot, base] of basesOf(stems)) {
    const start = base.normalize('NFD');
    const ending = letters.slice(start.length);
    if (letters.startsWith(start) && ENDINGS[slot].test(ending)) return { slot, ending };
  }
  return undefined;
}

/** Whether a written word is this verb or adjective, rightly conjugated. */
export function isFormOf(word: string, stem: string, chosen?: ConjugationClass | null): boolean {
  if (
    /^(이|아니)$/.test(stem) &&
    word.startsWith(stem) &&
    /^(에요|야|라.*)$/.test(word.slice(stem.length))
  )
    return true;
  if (HONORIFIC.test(stem) && word === `${stem.slice(0, -1)}세요`) return true;
  return classesOf(stem, chosen).some((kind) => parse(word, stemsOf(stem, kind)));
}

export interface Slip {
  kind: ConjugationClass;
  /** The same word, rightly conjugated. */
  right: string;
}

/** Says how to mend a written word that conjugates this irregular stem as if it were regular. */
export function slipIn(
  word: string,
  stem: string,
  chosen?: ConjugationClass | null,
): Slip | undefined {
  const [kind] = classesOf(stem, chosen);
  if (kind === 'regular' || isFormOf(word, stem, chosen)) return undefined;
  // 들으면 is not a slip for 들다: it is 듣다, rightly conjugated.
  if (kind === 'ㄹ' && isFormOf(word, withLetters(stem, { final: 'ㄷ' }))) return undefined;
  const wrong = stemsAsIfRegular(stem);
  // 공부하요 and 공부핬어요 treat 하다 as they would 가다.
  const asOpenStem = kind === '하다' && /(하요|핬.+)$/.test(word);
  const parsed = parse(word, asOpenStem ? { ...wrong, eo: [stem] } : wrong);
  if (!parsed) return undefined;

  const { eo, eu, beforeM, beforeN } = stemsOf(stem, kind);
  const { slot, ending } = parsed;
  const bases: Partial<Record<Slot, string>> = { eo: eo[0], clearEo: eo[0], eu, beforeM };
  // Once ㄹ has dropped, 습니다 and 는다 give way to ㅂ니다 and ㄴ다.
  const mended = slot === 'afterConsonant' ? ending.slice(2) : ending;
  return { kind, right: ((bases[slot] ?? beforeN) + mended).normalize('NFC') };
}
