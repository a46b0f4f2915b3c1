import { convertHangulToQwerty } from 'es-hangul';
import { englishForms, pastInsteadOf, withoutOptionalWords } from '../language/english';
import {
  hasMarks,
  inOneSpelling,
  isTelexFor,
  toneNameOf,
  withoutMarks,
  withoutTones,
} from '../language/vietnamese';
import type { Target } from './entry';
import { unspaced } from './keys';
import type { Note } from './notes';

const keysFor = (text: string): string => unspaced(convertHangulToQwerty(text)).toLowerCase();
const hasHangul = (text: string): boolean => /\p{Script=Hangul}/u.test(text);

/** The right keys with the keyboard in the wrong mode. Case is ignored, since phones change it. */
export function keyboardNote(
  spelling: string,
  given: string,
  { language }: Target,
): Note | undefined {
  if (language === 'vi' && isTelexFor(given, spelling))
    return { code: 'latin-keyboard', kind: 'telex' };
  if (hasHangul(spelling) === hasHangul(given) || keysFor(spelling) !== keysFor(given))
    return undefined;
  return { code: 'latin-keyboard', kind: hasHangul(given) ? 'hangul' : undefined };
}

export function toneNote(spelling: string, given: string): Note | undefined {
  if (withoutTones(spelling) !== withoutTones(given)) return undefined;
  const typed = given.split(' ');
  const at = spelling
    .split(' ')
    .findIndex((word, index) => inOneSpelling(word) !== inOneSpelling(typed[index] ?? ''));
  const [wanted, wrong] = [spelling.split(' ')[at], typed[at]];
  if (!wanted || !wrong) return undefined;
  return {
    code: 'tone',
    wanted,
    given: wrong,
    wantedLetter: toneNameOf(wanted),
    givenLetter: toneNameOf(wrong),
  };
}

export function missingMarksNote(spelling: string, given: string): Note | undefined {
  const same = unspaced(withoutMarks(spelling)) === unspaced(withoutMarks(given));
  return same && !hasMarks(given) ? { code: 'missing-marks' } : undefined;
}

export function englishNote(
  spelling: string,
  given: string,
  { partOfSpeech }: Target,
): Note | undefined {
  const [wanted, typed] = [
    withoutOptionalWords(spelling).split(' '),
    withoutOptionalWords(given).split(' '),
  ];
  const differing = wanted.flatMap((word, at) =>
    word === typed[at] ? [] : { word, written: typed[at] ?? '' },
  );
  if (wanted.length !== typed.length || differing.length !== 1 || !differing[0]) return undefined;
  const { word, written } = differing[0];
  if (englishForms(word, partOfSpeech).includes(written))
    return { code: 'dictionary-form', kind: 'english', given: written };
  const past = pastInsteadOf(written, word);
  return past ? { code: 'conjugation', kind: 'english', given: written, wanted: past } : undefined;
}
