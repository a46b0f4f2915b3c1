import { convertQwertyToHangul } from 'es-hangul';
import { stemOf } from '../korean/conjugate';
import { mayConjugate } from '../korean/find-korean';
import { particleSlipIn } from '../korean/particles';
import { slipIn } from '../korean/predicate-form';
import {
  type Analyser,
  isPredicate,
  type WrittenWord,
  writtenWords,
} from '../korean/written-words';
import { pastInsteadOf } from '../language/english';
import type { Language } from '../language/languages';
import { hasMarks, looksVietnamese, withoutMarks, withoutTones } from '../language/vietnamese';
import type { Target } from './entry';
import { findInOrder, findWord } from './find-word';
import { normalise, spellingsOf } from './keys';
import { particleNote } from './korean-slips';
import { toneNote } from './latin-slips';
import { firstOf, type Grade, gradeOf, type Note, RIGHT } from './notes';

/** One written word longer than this may be a whole sentence with its spaces left out. */
const LONGEST_LONE_WORD = 6;

const BELONGS: Record<Language, (word: string) => boolean> = {
  ko: (word) => /[가-힣]/.test(word),
  vi: (word) => looksVietnamese(word.toLowerCase()),
  en: (word) => /^[a-z'’]+$/i.test(word),
};

/** Names and loanwords are allowed for, so it is the most words that count. */
export function isIn(language: Language, words: WrittenWord[]): boolean {
  const lettered = words.filter(({ text }) => /\p{L}/u.test(text));
  const own = lettered.filter(({ text }) => BELONGS[language](text));
  return own.length > 0 && own.length >= lettered.length * (language === 'ko' ? 0.5 : 0.65);
}

export function koreanNotes(
  words: WrittenWord[],
  used: WrittenWord[],
  target: Target,
): (Note | undefined)[] {
  const parts = spellingsOf(target.key, 'word').flatMap((spelling) =>
    normalise(spelling).split(' '),
  );
  const stems = mayConjugate(target.partOfSpeech)
    ? parts.flatMap((part) => stemOf(part) ?? [])
    : [];
  const nouns = parts.map((part) =>
    stems.length > 0 ? part.replace(/하다$|(?<=.)[을를이가]$/, '') : part,
  );
  return words.flatMap((word) => {
    const isTarget = used.includes(word);
    const particle = particleSlipIn(
      word,
      isTarget && target.partOfSpeech !== 'particle' ? nouns : [],
    );
    const [first] = word.morphemes;
    // 길을 is "the road" and 잇어요 a misspelt 있어요, unless they are all that stands for the word asked for.
    const doubtful = /^.[은을음]$|^잇/.test(word.text) && (!isTarget || used.length > 1);
    const slip = isTarget
      ? stems.map((stem) => slipIn(word.text, stem, target.conjugationClass)).find(Boolean)
      : first && isPredicate(first) && slipIn(word.text, first.text);
    return [
      particle && particleNote(particle),
      slip && !doubtful
        ? { code: 'conjugation', kind: slip.kind, given: word.text, wanted: slip.right }
        : undefined,
    ];
  });
}

function englishNotes(used: WrittenWord[], { key }: Target): Note[] {
  const verbs = normalise(key).split(' ');
  return used.flatMap(({ text }): Note[] => {
    const wanted = verbs.map((verb) => pastInsteadOf(text.toLowerCase(), verb)).find(Boolean);
    return wanted ? [{ code: 'conjugation', kind: 'english', given: text, wanted }] : [];
  });
}

/** The word is not there as it should be, but may be there without its marks or with another tone. */
function vietnameseNotes(
  sentence: string,
  words: WrittenWord[],
  { key }: Target,
): (Note | undefined)[] {
  return spellingsOf(key, 'word')
    .map(normalise)
    .map((spelling) => {
      const fold = hasMarks(sentence.toLowerCase()) ? withoutTones : withoutMarks;
      const near = findInOrder(
        words,
        spelling.split(' '),
        (word, part) => fold(word) === fold(part),
      );
      if (near.length === 0) return undefined;
      return fold === withoutMarks
        ? { code: 'missing-marks' }
        : toneNote(spelling, near.map(({ text }) => normalise(text)).join(' '));
    });
}

/** The Korean that these keys would have typed, if they spell whole syllables. */
export function typedInHangul(sentence: string): string | undefined {
  if (!/^[ -~]+$/.test(sentence)) return undefined;
  const asHangul = sentence.replace(/[a-z]+/gi, (keys) => {
    try {
      return convertQwertyToHangul(keys);
    } catch {
      return keys;
    }
  });
  return !/[ㄱ-ㅣ]/.test(asHangul) && /[가-힣]/.test(asHangul) ? asHangul : undefined;
}

function wasTypedInLatin(sentence: string, target: Target): boolean {
  const asHangul = target.language === 'ko' && typedInHangul(sentence);
  return asHangul ? findWord(writtenWords(asHangul), target).length > 0 : false;
}

/**
 * `correct` means only that the word is used and no known fault was found. Without an analyser,
 * particles and conjugation are checked on that word alone.
 */
export function gradeSentence(target: Target, given: string, analyse?: Analyser): Grade {
  const { language } = target;
  const sentence = given.normalize('NFC');
  if (wasTypedInLatin(sentence, target)) return gradeOf({ code: 'latin-keyboard' });
  const words = writtenWords(sentence, language === 'ko' ? analyse : undefined);
  if (!isIn(language, words))
    return gradeOf({ code: 'not-a-sentence', kind: words.length > 0 ? 'language' : undefined });

  const starts = findWord(words, target).map(({ start }) => start);
  const used = words.filter(({ start }) => starts.includes(start));
  const own = new Set([
    ...used.map(({ text }) => normalise(text)),
    ...normalise(target.key).split(' '),
  ]);
  const others = words.filter(({ text }) => !own.has(normalise(text)));
  const isRunOn =
    language === 'ko' &&
    words.some(
      ({ text, morphemes }) =>
        text.length > Math.max(LONGEST_LONE_WORD, target.key.length + 4) ||
        morphemes.filter(({ pos }) => /^(N|V[VA])/.test(pos)).length > target.key.length,
    );
  const alone = !isRunOn && (others.length === 0 || words.length === 1);

  const note = firstOf([
    alone ? { code: 'not-a-sentence' } : undefined,
    ...(language === 'ko' ? koreanNotes(words, used, target) : []),
    ...(language === 'en' ? englishNotes(used, target) : []),
    ...(language === 'vi' && used.length === 0 ? vietnameseNotes(sentence, words, target) : []),
    used.length === 0 ? { code: 'missing-target', wanted: target.key } : undefined,
  ]);
  return note ? gradeOf(note) : RIGHT;
}
