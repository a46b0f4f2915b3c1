import type { Attempt } from '../grading/grade';
import { normalise } from '../grading/keys';
import { type Grade, gradeOf, RIGHT, WRONG } from '../grading/notes';
import type { Analyser } from '../korean/written-words';
import type { Language } from '../language/languages';
import { RATINGS } from '../study/exercises';
import { type Worked, workExamples } from './examples';
import { signaturesOf, withoutBrackets } from './find-pattern';
import { gradeCloze } from './grade-cloze';
import { gradeOwnSentence } from './grade-sentence';
import type { Point } from './schemas';
import { areSameTiles, mayBeInOrder } from './word-order';

/** The question came from an example that the teacher has since changed. */
const CHANGED = gradeOf({ code: 'cannot-tell', kind: 'changed' });
const BEST_FIRST = ['correct', 'retry', 'wrong'];

const bestOf = (grades: Grade[]): Grade =>
  grades.sort((a, b) => BEST_FIRST.indexOf(a.verdict) - BEST_FIRST.indexOf(b.verdict))[0] ??
  CHANGED;

function gradeOrder(point: Point, { sentence }: Worked, given: string, language: Language): Grade {
  const accepted = point.examples
    .filter(({ text }) => withoutBrackets(text) === sentence)
    .flatMap((example) => example.accepted.filter((one) => areSameTiles(one, sentence)));
  const orders = [sentence, ...accepted];
  if (orders.some((order) => normalise(order) === normalise(given))) return RIGHT;
  return orders.some((order) => mayBeInOrder(order, given, language))
    ? gradeOf({ code: 'cannot-tell', kind: 'order' })
    : WRONG;
}

/** A title that was edited still names its pattern, which no distractor does. */
function namesPattern(point: Point, given: string, language: Language): boolean {
  const own = signaturesOf(point, language);
  return (
    normalise(given) === normalise(point.title) ||
    signaturesOf({ title: given, pattern: '' }, language).some((one) => own.includes(one))
  );
}

/** Runs in the browser for instant feedback, and on the server for the verdict that counts. */
export function gradeGrammar(
  point: Point,
  { exercise, given, example }: Attempt,
  { language, analyse }: { language: Language; analyse?: Analyser },
): Grade {
  const asked = (): Worked[] =>
    workExamples(point, language).filter(
      ({ sentence }) => !example || normalise(sentence) === normalise(example),
    );
  if (!given.trim()) return WRONG;
  switch (exercise) {
    case 'flashcard':
      return RATINGS.some((rating) => rating === given && rating !== 'again') ? RIGHT : WRONG;
    case 'choose-pattern':
      if (namesPattern(point, given, language)) return RIGHT;
      return asked().length > 0 ? WRONG : CHANGED;
    case 'cloze':
      return bestOf(asked().flatMap((worked) => gradeCloze(point, worked, given, language) ?? []));
    case 'reorder':
      return bestOf(asked().map((worked) => gradeOrder(point, worked, given, language)));
    case 'write-sentence':
      return gradeOwnSentence(point, given, language, analyse);
    default:
      return WRONG;
  }
}
