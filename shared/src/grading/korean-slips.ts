import { stemOf } from '../korean/conjugate';
import { mayConjugate } from '../korean/find-korean';
import {
  differInStrength,
  isSyllable,
  lettersOf,
  printed,
  strengthOf,
  withLetters,
} from '../korean/hangul';
import { fittingParticle, type ParticleSlip, swappedParticle } from '../korean/particles';
import { isFormOf, slipIn } from '../korean/predicate-form';
import { soundsOf } from '../korean/sound';
import type { Target } from './entry';
import { unspaced } from './keys';
import type { Note } from './notes';

const PARTS = ['initial', 'vowel', 'final'] as const;

/** Names the letter, when two texts differ in the strength of consonants or in one part of one syllable. */
export function letterNote(wantedText: string, givenText: string): Note | undefined {
  if (wantedText.length !== givenText.length) return undefined;
  const slips = wantedText.split('').flatMap((wanted, at) => {
    const given = givenText.charAt(at);
    if (wanted === given) return [];
    const [right, wrong] = [lettersOf(wanted), lettersOf(given)];
    const parts = PARTS.filter((part) => right[part] !== wrong[part]);
    const part =
      isSyllable(wanted) && isSyllable(given) && parts.length === 1 ? parts[0] : undefined;
    return {
      part,
      wanted,
      given,
      wantedLetter: part ? printed(right[part]) : '',
      givenLetter: part ? printed(wrong[part]) : '',
    };
  });
  if (!slips[0]) return undefined;
  const { part, ...about } = slips[0];
  if (
    slips.every(
      (slip) => slip.part === 'initial' && differInStrength(slip.wantedLetter, slip.givenLetter),
    )
  ) {
    return { code: 'consonant-strength', kind: strengthOf(about.wantedLetter), ...about };
  }
  if (slips.length > 1) return undefined;
  if (part === 'vowel') return { code: 'vowel', ...about };
  const kind = !about.givenLetter ? 'missing' : !about.wantedLetter ? 'extra' : undefined;
  return part === 'final' ? { code: 'final-consonant', kind, ...about } : undefined;
}

/** What a key may sound like: by rule, and as the teacher wrote it down. */
export function soundsOfKey(
  spelling: string,
  { pronunciation = '', partOfSpeech }: Target,
): string[] {
  const key = unspaced(spelling);
  const stored = (pronunciation.replace(/[ː:\s]/g, '').match(/[가-힣]+/g) ?? []).filter(
    (one) => one.length === key.length,
  );
  // A verb stem ending in ㄴ or ㅁ tenses its ending: 안다 is said 안따.
  const tenses =
    mayConjugate(partOfSpeech) &&
    key.endsWith('다') &&
    /^[ㄴㅁ]$/.test(lettersOf(key.slice(0, -1)).final);
  return [...(tenses ? [`${key.slice(0, -1)}따`] : []), key, ...stored].flatMap(soundsOf);
}

export function particleNote({ noun, given, wanted }: ParticleSlip): Note {
  const bySound = fittingParticle(noun, given) === wanted;
  const { final } = lettersOf(noun);
  const kind = !bySound
    ? undefined
    : !final
      ? 'afterVowel'
      : wanted === '로'
        ? 'afterRieul'
        : 'afterConsonant';
  return {
    code: 'particle',
    kind,
    given: noun + given,
    wanted: noun + wanted,
    givenLetter: given,
    wantedLetter: wanted,
  };
}

/** The stems that a learner may have had in mind, whose regular form this would be. */
const stemsWithin = (word: string): string[] =>
  Array.from(word.slice(0, 8), (_syllable, at) => word.slice(0, at + 1)).flatMap((start) => [
    start,
    ...['ㅡ', 'ㅜ', 'ㅏ'].map((vowel) => withLetters(start, { vowel, final: '' })),
  ]);

/** Notes on the grammar of the one word in which two phrases differ. */
function grammarNotes(
  wanted: string,
  given: string,
  isPhrase: boolean,
  target: Target,
): (Note | undefined)[] {
  const stem = mayConjugate(target.partOfSpeech) ? stemOf(wanted) : undefined;
  if (stem && isFormOf(given, stem, target.conjugationClass))
    return [{ code: 'dictionary-form', given }];
  const slip =
    (stem && slipIn(given, stem, target.conjugationClass)) ||
    stemsWithin(given)
      .map((one) => slipIn(given, one))
      .find((one) => one?.right === wanted);
  const swapped = isPhrase ? swappedParticle(wanted, given) : undefined;
  return [
    swapped && particleNote(swapped),
    slip && { code: 'conjugation', kind: slip.kind, given, wanted: slip.right },
  ];
}

/** The words of `wanted` that `given` begins and ends with are set aside, however it is spaced. */
function differingWord(wanted: string, given: string): [wanted: string, given: string] | undefined {
  const [words, typed] = [wanted.split(' '), unspaced(given)];
  for (const [at, word] of words.entries()) {
    const [before, after] = [words.slice(0, at).join(''), words.slice(at + 1).join('')];
    const middle = typed.slice(before.length, typed.length - after.length);
    if (middle && before + middle + after === typed && !middle.startsWith(`${word}안`))
      return [word, middle];
  }
  return undefined;
}

/** The notes on grammar, and none on spelling, that fit a wrong Korean answer. Both texts are normalised. */
export function koreanGrammarNotes(
  spelling: string,
  given: string,
  target: Target,
): (Note | undefined)[] {
  const pair = differingWord(spelling, given);
  const isPhrase = spelling.includes(' ') || target.partOfSpeech === 'phrase';
  return pair ? grammarNotes(...pair, isPhrase, target) : [];
}

export function koreanSpellingNotes(
  spelling: string,
  given: string,
  target: Target,
): (Note | undefined)[] {
  const [wanted, typed] = [unspaced(spelling), unspaced(given)];
  if (wanted.length !== typed.length) return [];
  const sounds = soundsOfKey(spelling, target);
  const asHeard = soundsOf(typed).some((sound) => sounds.includes(sound));
  return [
    asHeard ? { code: 'spelled-as-heard', given, wanted: spelling } : undefined,
    letterNote(wanted, typed),
  ];
}
