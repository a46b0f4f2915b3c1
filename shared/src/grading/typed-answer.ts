import type { Target } from './entry';
import { alternativesOf, canonical, type KeyKind, normalise, spellingsOf, unspaced } from './keys';
import { koreanGrammarNotes, koreanSpellingNotes } from './korean-slips';
import { englishNote, keyboardNote, missingMarksNote, toneNote } from './latin-slips';
import { firstOf, type Grade, gradeOf, type Note, RIGHT, WRONG } from './notes';

const folded = (text: string): string => text.trim().toLowerCase().normalize('NFC');

/** The grade of an answer that the key allows, and undefined for any other. */
export function matchKey(
  { key, language }: Pick<Target, 'key' | 'language'>,
  kind: KeyKind,
  given: string,
): Grade | undefined {
  if (folded(given) && folded(given) === folded(key)) return RIGHT;
  const answer = canonical(given, language);
  if (!answer) return undefined;
  const spellings = [...spellingsOf(key, kind), key];
  const allowed = spellings.map((spelling) => canonical(spelling, language));
  // Several of the alternatives, in any order, are as right as one.
  const listed = alternativesOf(given, 'meaning').map((one) => canonical(one, language));
  if (allowed.includes(answer) || listed.every((one) => allowed.includes(one))) return RIGHT;

  const respaced = spellings.find(
    (spelling, at) =>
      unspaced(allowed[at] ?? '') === unspaced(answer) ||
      unspaced(normalise(spelling)) === unspaced(normalise(given)),
  );
  return respaced ? gradeOf({ code: 'spacing', wanted: respaced }) : undefined;
}

function notesOn(spelling: string, given: string, target: Target): (Note | undefined)[] {
  const keyboard = keyboardNote(spelling, given, target);
  if (target.language === 'en') return [keyboard, englishNote(spelling, given, target)];
  if (target.language === 'vi')
    return [keyboard, missingMarksNote(spelling, given), toneNote(spelling, given)];
  return [
    keyboard,
    ...koreanGrammarNotes(spelling, given, target),
    ...koreanSpellingNotes(spelling, given, target),
  ];
}

/** `synonyms` are the keys of other words that the same question could have meant. */
export function gradeTyped(
  target: Target,
  kind: KeyKind,
  given: string,
  synonyms: string[] = [],
): Grade {
  const match = matchKey(target, kind, given);
  const answer = normalise(given);
  if (match || !answer) return match ?? WRONG;
  const isSynonym = synonyms.some((key) => matchKey({ ...target, key }, kind, given));
  return gradeOf(
    firstOf([
      isSynonym ? { code: 'synonym', given: given.normalize('NFC').trim() } : undefined,
      ...spellingsOf(target.key, kind).flatMap((spelling) =>
        notesOn(normalise(spelling), answer, target),
      ),
    ]),
  );
}
