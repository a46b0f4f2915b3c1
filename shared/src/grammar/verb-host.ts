// Whether what stands before an ending is really a verb.
import type { Note } from '../grading/notes';
import { ADVERBS, LOOKALIKES } from '../korean/common-words';
import { lettersOf, withLetters } from '../korean/hangul';
import {
  analysedStems,
  basesOf,
  candidateStems,
  hasTense,
  isBaseOf,
  type Slot,
  stemsOfWord,
} from '../korean/known-stems';
import { isFormOf, slipIn } from '../korean/predicate-form';
import type { WrittenWord } from '../korean/written-words';
import { type Evidence, TELLING } from './shapes';

export interface Host {
  isSure: boolean;
  /** The stems that the verb may have. */
  stems?: string[];
  /** The pattern is there, but wrongly joined on. */
  fault?: Note;
}

export const SURE: Host = { isSure: true };
export const DOUBTFUL: Host = { isSure: false };

export const hasParticle = ({ morphemes }: WrittenWord): boolean =>
  morphemes.some(({ pos }) => pos.startsWith('J'));

function hasShapeOf(base: string, slot: Slot): boolean {
  const { vowel, final } = lettersOf(base);
  if (slot === 'eo') return !final && /^(ㅏ|ㅓ|ㅐ|ㅕ|ㅗㅏ|ㅜㅓ|ㅗㅐ)$/.test(vowel);
  if (slot === 'eu' || slot === 'beforeM') return !final || (slot === 'beforeM' && final === 'ㄹ');
  return vowel !== '';
}

/** 덥어서, 먹면 and 먹아요: a known stem with the ending joined on in the wrong way. */
function misjoined(text: string, base: string, slot: Slot, stems: string[]): Host | undefined {
  const ending = text.normalize('NFD').slice(base.normalize('NFD').length);
  const addsVowel = slot === 'eo' ? /[아어]$/.test(base) : base.endsWith('으');
  for (const stem of stems) {
    const slip = slipIn(text, stem);
    const wanted = slip?.right ?? `${basesOf(stem, slot)[0]}${ending}`.normalize('NFC');
    const isNear = addsVowel
      ? base.slice(0, -1) === stem
      : base === stem && (slot !== 'eo' || text.endsWith('하서'));
    const isContracted = slip && slot === 'eo' && base.length === stem.length;
    if (isContracted || (isNear && isFormOf(wanted, stem))) {
      const fault: Note = {
        code: 'conjugation',
        kind: slip?.kind ?? 'joining',
        given: text,
        wanted,
      };
      return { isSure: true, stems: [stem], fault };
    }
  }
  return undefined;
}

/** 가습니다: the form for after a consonant, after a vowel. */
export function needlessSyllable({ text }: WrittenWord, base: string): Note | undefined {
  const ending = text.slice(base.length);
  if (!text.startsWith(base) || lettersOf(base).final || !/^(습니|는다)/.test(ending))
    return undefined;
  const wanted = withLetters(base, { final: lettersOf(ending.charAt(0)).final }) + ending.slice(1);
  return { code: 'conjugation', kind: 'joining', given: text, wanted };
}

const isLookalike = (text: string): boolean =>
  [text, text.replace(/(에서|[이가을를은는에도의])$/, '')].some((one) => LOOKALIKES.has(one));

export function verbBefore(
  word: WrittenWord,
  base: string,
  slot: Slot,
  { weight, isFaint, endsWord }: Evidence,
  previous?: WrittenWord,
): Host | undefined {
  const { text, morphemes } = word;
  if (/^(저|너|우리|저희)[는도]$/.test(text)) return undefined;
  const isTelling = weight >= TELLING;
  const analysed = analysedStems(word);
  const candidates = [...new Set([...analysed, ...candidateStems(text)])];
  const stems = candidates.filter((stem) => isBaseOf(base, stem, slot));
  const isVouchedFor = analysed.some((stem) => stems.includes(stem));
  // The analyser takes 사고 for "an accident" even in 치마를 사고, where it is most likely a verb.
  const mayTakeObject = /[을를]$/.test(previous?.text ?? '') && endsWord && stems.length > 0;
  if (mayTakeObject && LOOKALIKES.has(text) && !isVouchedFor && !isTelling) return DOUBTFUL;
  const isNoun = morphemes.length > 0 && analysed.length === 0;
  // It also takes 파 in 땅을 파 보세요 for a leek, though the object has just been named.
  const followsObject = previous?.morphemes.at(-1)?.pos === 'JKO';
  const isShortNoun = text.length === 1 && morphemes[0]?.pos.startsWith('NN') && !ADVERBS.has(text);
  if (followsObject && isShortNoun && isTelling && slot === 'eo' && hasShapeOf(text, slot))
    return { isSure: true, ...(stems.length > 0 && { stems }) };
  // The analyser passes off as one long noun any verb form that it does not know.
  const isSurelyNoun = isNoun && (text.length < 3 || (hasParticle(word) && !text.endsWith('요')));
  if (isSurelyNoun && (stems.length > 0 ? weight < 4 : !isTelling || isFaint)) return undefined;
  // 사고 is "an accident", but not in 사고 싶어요.
  const isInPhrase = isTelling && endsWord && stems.length > 0;
  if (isLookalike(text) && !isVouchedFor && !isInPhrase)
    return stems.length > 0 && morphemes.length === 0 && endsWord && word.start > 0
      ? DOUBTFUL
      : undefined;

  const readings = candidates.filter((stem) => isFormOf(text, stem));
  if (stems.length > 0) {
    // 마셔요 is 마시다, and not 말다 with an honorific.
    const isWithinStem = stemsOfWord(text).some(
      (stem) => stem.length > base.length && !basesOf(stem, slot).includes(base),
    );
    if (isWithinStem && !isVouchedFor && !isTelling) return undefined;
    const mayBeNoun = text.length === 1 || /.하고$|^나[는도]$/.test(text);
    return { isSure: isVouchedFor || isTelling || !mayBeNoun, stems };
  }
  const isCopula = /.(이|이어|여)$/.test(base);
  if (hasShapeOf(base, slot) && hasTense(base)) return SURE;
  if (readings.length > 0 && !isCopula) return undefined;
  const slip =
    weight > 1 && !(isFaint && text.length < 3) && misjoined(text, base, slot, candidates);
  if (slip) return slip;
  if (!hasShapeOf(base, slot) || (isNoun && weight < 4 && !text.endsWith('요'))) return undefined;
  // 의사니까 drops the copula's 이.
  if (analysed.includes(`${base}이`) && slot !== 'eo' && !isFaint) return SURE;
  if (analysed.some((stem) => stem.length < base.length) && (!isTelling || isFaint))
    return isCopula ? DOUBTFUL : undefined;
  // Only a compound such as 뛰어가다 has a stem in 가, so 친구가 is a noun.
  if (slot === 'eo' && isFaint && /[^아어러라려]가$|과$/.test(base)) return undefined;
  return { isSure: (isTelling && !isFaint) || (isCopula && weight > 2 && !isFaint) };
}
