import { spellOutNumbers } from '../korean/numerals';
import { blurred, soundsOf } from '../korean/sound';
import { spellOutDigits } from '../language/small-numbers';
import type { Target } from './entry';
import { canonical, normalise, spellingsOf, unspaced } from './keys';
import { koreanGrammarNotes, letterNote, soundsOfKey } from './korean-slips';
import { englishNote, toneNote } from './latin-slips';
import { firstOf, type Grade, gradeOf, RIGHT } from './notes';
import { matchKey } from './typed-answer';

const MOST_KEY_READINGS = 16;

/** Normalised, with numbers in words. */
export const readingsOf = (text: string, language: Target['language']): string[] =>
  language === 'ko'
    ? spellOutNumbers(text.normalize('NFC')).map(normalise)
    : [spellOutDigits(normalise(text), language)];

export const keyReadings = ({ key, language }: Target): string[] =>
  spellingsOf(key, 'word')
    .flatMap((spelling) => readingsOf(spelling, language))
    .slice(0, MOST_KEY_READINGS);

function gradeKorean(wanted: string, heard: string, target: Target): Grade {
  const [key, said] = [unspaced(wanted), unspaced(heard)];
  const grammar = koreanGrammarNotes(wanted, heard, target);
  if (key.length !== said.length) return gradeOf(firstOf(grammar));
  const sounds = soundsOfKey(wanted, target).map(blurred);
  const heardSounds = soundsOf(said).map(blurred);
  if (heardSounds.some((sound) => sounds.includes(sound))) return RIGHT;
  // By spelling where that tells, else by sound: the recogniser chose the spelling, not the learner.
  return gradeOf(
    firstOf([...grammar, letterNote(key, said) ?? letterNote(soundsOf(key)[0], soundsOf(said)[0])]),
  );
}

function gradeLatin(wanted: string, heard: string, target: Target): Grade {
  if (unspaced(canonical(wanted, target.language)) === unspaced(canonical(heard, target.language)))
    return RIGHT;
  return gradeOf(
    target.language === 'vi' ? toneNote(wanted, heard) : englishNote(wanted, heard, target),
  );
}

/** A transcript is judged by sound: a recogniser spaces as it likes, writes digits and picks any homophone. */
export function gradeSpoken(target: Target, transcript: string): Grade {
  if (matchKey(target, 'word', transcript)) return RIGHT;
  // Nothing was heard, which is the device's failure and not the learner's.
  if (!normalise(transcript)) return { verdict: 'retry', notes: [] };
  const compare = target.language === 'ko' ? gradeKorean : gradeLatin;
  const heard = readingsOf(transcript, target.language);
  const grades = keyReadings(target).flatMap((wanted) =>
    heard.map((one) => compare(wanted, one, target)),
  );
  return grades.includes(RIGHT) ? RIGHT : gradeOf(firstOf(grades.flatMap(({ notes }) => notes)));
}
