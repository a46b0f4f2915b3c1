import { typedDifferences } from '@hangil/shared/grading/differences';
import { choicesFor } from '@hangil/shared/grammar/choices';
import { type Worked, workExamples } from '@hangil/shared/grammar/examples';
import { findPattern } from '@hangil/shared/grammar/find-pattern';
import { gradeGrammar } from '@hangil/shared/grammar/grade';
import type { Point } from '@hangil/shared/grammar/schemas';
import { type Language, pickText } from '@hangil/shared/language/languages';
import type { Exercise } from '@hangil/shared/study/exercises';
import type { Phrase, Question, StudyItem } from '../../lib/study/deck';
import { shuffled } from '../../lib/study/order';
import { GrammarCard } from './grammar-card';

const LADDER = ['choose-pattern', 'reorder', 'cloze'] as const;
const LONGEST_SUMMARY = 120;

function summaryOf(content: string): string {
  const [line = ''] = content.split('\n');
  return line.length > LONGEST_SUMMARY
    ? `${line.slice(0, LONGEST_SUMMARY).replace(/\s+\S*$/, '')}…`
    : line;
}

/** Never in the order that they were given, which would be the answer. */
function jumbled(tiles: string[]): string[] {
  const mixed = shuffled(tiles);
  return mixed.join(' ') === tiles.join(' ') ? [...tiles.slice(-1), ...tiles.slice(0, -1)] : mixed;
}

/** A grammar point among others, as the study modes see it. Its exercises come from its examples. */
export function grammarItem(
  point: Point,
  { points, language }: { points: Point[]; language: Language },
  reader: Language,
): StudyItem {
  const examples = workExamples(point, language);
  const others = points.filter(({ id }) => id !== point.id);
  const content = point.translations.content[reader];
  const meaning: Phrase = {
    text: summaryOf(content ?? point.content),
    language: content ? reader : undefined,
  };
  const shown = examples.map(({ sentence, translations }) => ({
    text: sentence,
    language,
    translation: pickText(translations, reader),
  }));

  function questionOf(exercise: Exercise, worked: Worked): Question | undefined {
    const { sentence, blank, answers, cue, tiles } = worked;
    const example = { text: sentence, language };
    const common = { example, translation: pickText(worked.translations, reader) };
    const cues = cue ? [cue] : [];
    if (exercise === 'reorder')
      return tiles && { ...common, clues: [point.title], tiles: jumbled(tiles), answer: example };
    if (exercise === 'cloze') {
      return (
        blank && {
          ...common,
          prompt: { ...example, blank },
          clues: [...cues, point.title],
          answer: { text: answers[0] ?? '', language },
        }
      );
    }
    const choices = choicesFor(point, worked, others, language);
    return (
      choices && {
        ...common,
        prompt: { ...example, blank: choices.hidesBlank ? blank : undefined },
        clues: choices.hidesBlank ? cues : [],
        options: choices.titles.map((text) => ({ text, language })),
        answer: { text: point.title, language },
      }
    );
  }
  const ask = (exercise: Exercise): Question | undefined =>
    shuffled(examples).reduce<Question | undefined>(
      (question, worked) => question ?? questionOf(exercise, worked),
      undefined,
    );

  const item: StudyItem = {
    kind: 'grammar',
    term: { text: point.title, language },
    sayable: false,
    meaning,
    example: shown[0],
    details: (folded) => <GrammarCard point={point} item={item} examples={shown} folded={folded} />,
    ladder() {
      const possible = LADDER.filter(ask);
      return possible.length > 0 ? possible : ['flashcard'];
    },
    question(exercise) {
      const question = ask(exercise);
      if (!question) throw new Error(`${point.title} has no ${exercise} exercise.`);
      return question;
    },
    grade: (attempt) => gradeGrammar(point, attempt, { language }),
    compare({ given, example }) {
      const worked = examples.find(({ sentence }) => sentence === example);
      return typedDifferences(worked?.answers.join(';') ?? '', 'word', given);
    },
    locate(sentence) {
      const blank = examples.find((worked) => worked.sentence === sentence)?.blank;
      const found = blank ? [blank] : findPattern(point, sentence, language);
      return found === 'unknown' ? [] : found;
    },
  };
  return item;
}
