import { CUSTOM_EXAM } from '@hangil/shared/exams/constants';
import { examResource } from '@hangil/shared/exams/schemas';
import type { InputOf } from '@hangil/shared/resources';
import { Types } from 'mongoose';
import { z } from 'zod';
import { explained, heading, headingInput, number, others } from './common';

const material = z
  .strictObject({ text: z.string(), script: z.string(), picture: z.string() })
  .partial();

const question = material.extend({
  category: z.string(),
  points: number,
  explanation: explained,
  /** A choice has texts or pictures, and its `answer` counts from 1. */
  options: z.array(z.string()).optional(),
  pictures: z.array(z.string()).optional(),
  answer: number.optional(),
  /** A short answer has a list of accepted texts for each blank. */
  blanks: z.array(z.array(z.string())).optional(),
  modelAnswer: z.string().optional(),
  minLength: number.optional(),
  maxLength: number.optional(),
  rubric: z.array(z.strictObject({ name: z.string(), points: number })).optional(),
});

/** Questions under one instruction, with whatever text, script or picture they share. */
const part = material.extend({ instruction: z.string(), questions: z.array(question) });

export const examFile = heading.extend({
  /** A key of blueprints.json. With `whole`, the exam must match its counts, points and times. */
  blueprint: z.string().optional(),
  whole: z.stringbool().default(false),
  sections: z.array(
    z.strictObject({
      name: z.string(),
      skill: z.string(),
      minutes: number,
      firstNumber: number.optional(),
      parts: z.array(part),
    }),
  ),
});
export type ExamFile = z.output<typeof examFile>;

export const picturesOf = ({ sections }: ExamFile): string[] => [
  ...new Set(
    sections
      .flatMap(({ parts }) => parts)
      .flatMap(({ picture, questions }) => [
        picture,
        ...questions.flatMap((one) => [one.picture, ...(one.pictures ?? [])]),
      ])
      .filter((name) => name !== undefined),
  ),
];

type IdOf = (picture: string | undefined) => string | undefined;

function questionInput(
  { picture, options, pictures, answer, blanks, explanation, ...rest }: z.output<typeof question>,
  idOf: IdOf,
): object {
  return {
    ...rest,
    kind: answer ? 'choice' : blanks ? 'short' : 'essay',
    imageId: idOf(picture),
    options:
      options?.map((text) => ({ text })) ?? pictures?.map((name) => ({ imageId: idOf(name) })),
    correct: answer && answer - 1,
    blanks: blanks?.map((accepted) => ({ accepted })),
    explanation: explanation.vi,
    translations: { explanation: others(explanation) },
  };
}

export function examInput(
  file: ExamFile,
  idOf: IdOf,
  blueprintId?: string,
): InputOf<'practice-exams'> {
  const sections = file.sections.map(({ parts, ...section }) => {
    const named = parts.map((one) => ({ ...one, id: new Types.ObjectId().toString() }));
    return {
      ...section,
      passages: named.map(({ id, instruction, text, script, picture }) => ({
        id,
        instruction,
        text,
        script,
        imageId: idOf(picture),
      })),
      questions: named.flatMap(({ id, questions }) =>
        questions.map((one) => ({ ...questionInput(one, idOf), passageId: id })),
      ),
    };
  });
  return examResource.input.parse({
    ...headingInput(file),
    type: blueprintId ?? CUSTOM_EXAM,
    duration: file.sections.reduce((sum, { minutes }) => sum + minutes, 0),
    status: 'published',
    sections,
  });
}
