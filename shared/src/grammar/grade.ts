import type { Attempt } from '../grading/grade';
import { normalise } from '../grading/keys';
import { type Grade, gradeOf, RIGHT, WRONG } from '../grading/notes';
import { gradeTyped } from '../grading/typed-answer';
import type { Analyser } from '../korean/written-words';
import type { Language } from '../language/languages';
import { RATINGS } from '../study/exercises';
import { workExamples } from './examples';
import { findPattern } from './find-pattern';
import type { Point } from './schemas';

export function gradeGrammar(
  point: Point,
  { exercise, given, example }: Attempt,
  { language, analyse }: { language: Language; analyse?: Analyser },
): Grade {
  if (!given.trim()) return WRONG;
  const asked = workExamples(point, language).filter(
    ({ sentence }) => !example || sentence === example,
  );
  switch (exercise) {
    case 'flashcard':
      return RATINGS.some((rating) => rating === given && rating !== 'again') ? RIGHT : WRONG;
    case 'choose-pattern':
      return given === point.title ? RIGHT : WRONG;
    case 'cloze': {
      const grades = asked
        .flatMap(({ answers }) => answers)
        .map((key) => gradeTyped({ key, language, partOfSpeech: 'phrase' }, 'word', given));
      return (
        grades.find(({ verdict }) => verdict === 'correct') ??
        grades[0] ?? { verdict: 'retry', notes: [] }
      );
    }
    case 'reorder':
      return asked.some(({ sentence }) => normalise(sentence) === normalise(given)) ? RIGHT : WRONG;
    case 'write-sentence': {
      const found = findPattern(point, given, language, analyse);
      if (found === 'unknown') return gradeOf({ code: 'cannot-tell' });
      return found.length > 0 ? RIGHT : gradeOf({ code: 'missing-target', wanted: point.title });
    }
    default:
      return WRONG;
  }
}
