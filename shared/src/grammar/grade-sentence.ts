import { normalise } from '../grading/keys';
import { firstOf, type Grade, gradeOf, type Note, RIGHT } from '../grading/notes';
import { isIn, koreanNotes, typedInHangul } from '../grading/sentence';
import { type Analyser, writtenWords } from '../korean/written-words';
import type { Language } from '../language/languages';
import { sureUses, usesOf } from './find-pattern';
import type { Point } from './schemas';

/** One written word longer than this may be a whole sentence with its spaces left out. */
const LONGEST_LONE_WORD = 7;

/** `correct` means only that the pattern is used and no known fault was found. */
export function gradeOwnSentence(
  point: Point,
  given: string,
  language: Language,
  analyse?: Analyser,
): Grade {
  const sentence = given.normalize('NFC');
  const isKorean = language === 'ko';
  const asHangul = isKorean && typedInHangul(sentence);
  if (asHangul && usesOf(point, asHangul, language).length > 0)
    return gradeOf({ code: 'latin-keyboard' });
  const words = writtenWords(sentence, isKorean ? analyse : undefined);
  if (!isIn(language, words))
    return gradeOf({ code: 'not-a-sentence', kind: words.length > 0 ? 'language' : undefined });

  const found = sureUses(point, sentence, language, analyse);
  const uses = found === 'unknown' ? [] : found;
  const spans = uses.flatMap((use) => use.spans);
  const others = words.filter(
    (word) => !spans.some(({ start, end }) => start <= word.start && word.end <= end),
  );
  // A verb with its pattern is a whole Korean sentence: 먹고 싶어요.
  const hasOwnVerb = words.length > 1 && uses.some(({ joint }) => joint !== undefined);
  const isRunOn = isKorean && words.some(({ text }) => text.length > LONGEST_LONE_WORD);
  const isAlone = words.length === 1 || (others.length === 0 && !hasOwnVerb);
  const isTitle = [point.title, point.pattern].some(
    (one) => normalise(one) === normalise(sentence),
  );
  if ((isAlone && !isRunOn) || isTitle) return gradeOf({ code: 'not-a-sentence' });

  const faults: (Note | undefined)[] = [
    ...uses.map(({ fault }) => fault),
    ...(isKorean ? koreanNotes(words, [], { key: '', language, partOfSpeech: 'phrase' }) : []),
  ];
  const fault = firstOf(faults);
  if (fault) return gradeOf(fault);
  // Without its spaces, a sentence hides where its words end.
  if (found === 'unknown' || (isRunOn && uses.length === 0 && words.length < 3))
    return gradeOf({ code: 'cannot-tell' });
  return uses.length > 0
    ? RIGHT
    : gradeOf({ code: 'missing-target', wanted: point.pattern || point.title });
}
