import { pointsOf } from '@hangil/shared/exams/outline';
import blueprints from '../content/blueprints.json';
import { hasFile, readContent } from '../files';
import { examFile, type ExamFile, examInput, picturesOf } from '../formats/exam';
import { unless } from './faults';

const OPTIONS = 4;

function blueprintFaults({ blueprint, whole, sections }: ExamFile): string[] {
  const wanted = Object.entries(blueprints).find(([key]) => key === blueprint)?.[1].sections;
  if (!wanted) return unless(!blueprint && !whole, 'it names no known blueprint');
  const shapes = sections.map(({ name, skill, minutes, parts }) => {
    const questions = parts.flatMap((part) => part.questions);
    return `${name} ${skill} ${questions.length} ${minutes} ${pointsOf(questions)}`;
  });
  const models = wanted.map(
    ({ name, skill, questions, minutes, points }) =>
      `${name} ${skill} ${questions} ${minutes} ${points}`,
  );
  // An exam that is not whole leaves sections out, but no questions of those that it has.
  const matches = whole
    ? shapes.join() === models.join()
    : shapes.every((shape) => models.includes(shape));
  return unless(
    matches,
    `its sections are ${shapes.join(', ')}, and its blueprint's ${models.join(', ')}`,
  );
}

/** Nothing but the language may tell which option is right. */
function keyFaults(
  choices: { answer: number; options?: string[]; pictures?: string[] }[],
): string[] {
  const counts = Array.from(
    { length: OPTIONS },
    (_, at) => choices.filter(({ answer }) => answer === at + 1).length,
  );
  const keys = choices.map(({ answer }) => answer).join('');
  return [
    ...unless(
      Math.max(...counts) - Math.min(...counts) <= 1,
      `its keys are spread ${counts.join(', ')}`,
    ),
    ...unless(!/(\d)\1\1|(\d{2,4})\2\2/.test(keys), `its keys have a run: ${keys}`),
    ...choices.flatMap(({ answer, options = [], pictures = options }) => {
      const key = options[answer - 1] ?? '';
      const isLongest =
        options.length > 0 && options.every((other) => other === key || other.length < key.length);
      return [
        ...unless(
          pictures.length === OPTIONS,
          `${pictures.join(' / ')}: it needs ${OPTIONS} options`,
        ),
        ...unless(!isLongest, `${key}: the key is the longest option`),
      ];
    }),
  ];
}

export function examFaults(name: string): string[] {
  const file = readContent(name, examFile);
  examInput(file, () => undefined);
  const questions = file.sections.flatMap(({ parts }) => parts.flatMap((part) => part.questions));
  return [
    ...blueprintFaults(file),
    ...keyFaults(questions.flatMap(({ answer, ...rest }) => (answer ? { ...rest, answer } : []))),
    ...picturesOf(file).flatMap((picture) =>
      unless(hasFile(`pictures/${picture}.svg`), `${picture}: no such picture`),
    ),
    ...questions.flatMap(({ modelAnswer = '', minLength = 0, maxLength = Infinity }) => {
      const { length } = modelAnswer.trim().replaceAll('\n', '');
      return unless(
        length >= minLength && length <= maxLength,
        `a model answer has ${length} characters`,
      );
    }),
  ];
}
