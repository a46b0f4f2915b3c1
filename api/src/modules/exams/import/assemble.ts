import { MAX_SECTIONS } from '@hangil/shared/exams/constants';
import type { ExamImportReport } from '@hangil/shared/exams/import';
import { sectionsInput } from '@hangil/shared/exams/paper';
import { Types } from 'mongoose';
import type * as z from 'zod';
import { cut } from './details';
import type { DraftPassage } from './draft';
import { withoutPictures } from './pictures';
import type { Accepted } from './review';
import { lengthAsked } from './settle';

/** The picture of a draft's text: its link for the report, and its id once it is stored. */
export type PictureOf = (text: string) => { url: string; id?: string } | undefined;

const passageText = ({ instruction, text }: DraftPassage): string => instruction + text;

/** Every text that may hold pictures. */
export const shownTexts = (questions: Accepted[]): string[] =>
  questions.flatMap(({ text, options, passage }) => [
    text,
    ...options,
    passage ? passageText(passage) : '',
  ]);

type Material<Picture> = Picture & { text: string };

interface Presenter<Picture> {
  passage: (
    passage: DraftPassage,
  ) => Picture & Pick<DraftPassage, 'instruction' | 'text' | 'script'>;
  question: (question: Accepted) => Material<Picture> &
    Pick<Accepted, 'kind' | 'script' | 'correct' | 'modelAnswer' | 'explanation' | 'points'> & {
      options: Material<Picture>[];
    };
}

/** The report and the exam hold the same texts, and differ in how they refer to a picture. */
function present<Picture>(show: (text: string) => Picture): Presenter<Picture> {
  const material = (text: string): Material<Picture> => ({
    text: withoutPictures(text),
    ...show(text),
  });
  return {
    passage: (passage: DraftPassage) => ({
      instruction: withoutPictures(passage.instruction),
      text: withoutPictures(passage.text),
      script: withoutPictures(passage.script),
      ...show(passageText(passage)),
    }),
    question: ({
      kind,
      text,
      script,
      options,
      correct,
      modelAnswer,
      explanation,
      points,
    }: Accepted) => ({
      kind,
      ...material(text),
      script: withoutPictures(script),
      options: options.map(material),
      correct,
      modelAnswer: withoutPictures(modelAnswer),
      explanation: withoutPictures(explanation),
      points,
    }),
  };
}
type Layout = Pick<ExamImportReport, 'sections' | 'passages' | 'rows'>;

/** Lays the questions out for the report and for the exam. `nameOf` names a section with no heading. */
export function assemble(
  questions: Accepted[],
  pictureOf: PictureOf,
  nameOf: (number: number) => string,
): Layout & { paper: z.output<typeof sectionsInput> } {
  const drafted = [...new Set(questions.map(({ section }) => section))];
  // The parts beyond an exam's limit join the last.
  const sections = drafted.slice(0, MAX_SECTIONS).map(({ name, skill }, at) => ({
    name: cut(name, 60) || (drafted.length > 1 ? nameOf(at + 1) : ''),
    skill,
  }));
  const sectionOf = ({ section }: Accepted): number =>
    Math.min(drafted.indexOf(section), MAX_SECTIONS - 1);
  const passages = [...new Set(questions.flatMap(({ passage }) => passage ?? []))];

  const reported = present((text) => ({ image: pictureOf(text)?.url }));
  const stored = present((text) => ({ imageId: pictureOf(text)?.id }));

  const paper = sections.map((section, index) => {
    const own = questions.filter((question) => sectionOf(question) === index);
    const ids = new Map(
      own.flatMap(({ passage }) =>
        passage ? [[passage, new Types.ObjectId().toString()] as const] : [],
      ),
    );
    const first = own[0]?.number ?? 0;
    const before = questions.findLast((question) => sectionOf(question) < index)?.number ?? 0;
    return {
      ...section,
      firstNumber: first > 0 && first < 1000 && first !== before + 1 ? first : null,
      passages: [...ids].map(([passage, id]) => ({ id, ...stored.passage(passage) })),
      questions: own.map((question) => ({
        ...stored.question(question),
        ...(question.kind === 'essay' &&
          lengthAsked(`${question.text}\n${question.passage?.instruction ?? ''}`)),
        passageId: question.passage && ids.get(question.passage),
        category: cut(question.category, 60),
        blanks: question.accepted.map((accepted) => ({ accepted })),
      })),
    };
  });

  return {
    paper: sectionsInput.parse(paper),
    sections,
    passages: passages.map(reported.passage),
    rows: questions.map((question) => ({
      line: question.line,
      sheet: question.sheet,
      number: question.number,
      section: sectionOf(question),
      passage: question.passage ? passages.indexOf(question.passage) : null,
      ...reported.question(question),
      accepted: question.accepted,
    })),
  };
}
