import * as z from 'zod';
import { id, text, textByLanguage, textsByLanguage } from '../validation/fields';
import {
  MAX_BLANK_LENGTH,
  MAX_BLANKS,
  MAX_CRITERIA,
  MAX_ESSAY_LENGTH,
  MAX_MINUTES,
  MAX_OPTIONS,
  MAX_QUESTIONS,
  MAX_SECTIONS,
  QUESTION_KINDS,
  SECTION_SKILLS,
} from './constants';

// A paper's texts are plain, but for <u>…</u> around what is underlined.

/** A draft may leave anything out, and a form sends null for a cleared field. */
const blankable = (max: number): z.ZodType<string, string | null | undefined> =>
  text(0, max)
    .nullish()
    .transform((value) => value ?? '');

const mediaId = id.nullable().default(null);
const length = z.int().min(1).max(MAX_ESSAY_LENGTH).nullable().default(null);
export const points = z.number().min(0).max(1000).multipleOf(0.01);
export const minutes = z.int().min(1).max(MAX_MINUTES);

/** `script` is a recording's transcript. With no recording, the learner's device speaks it. */
const materialInput = {
  text: blankable(10_000),
  imageId: mediaId,
  audioId: mediaId,
  script: blankable(10_000),
};

const questionInput = z.strictObject({
  /** Given by the server when missing. Keep it, so that statistics and regrades follow the question. */
  id: id.optional(),
  kind: z.enum(QUESTION_KINDS).default('choice'),
  ...materialInput,
  passageId: id.nullable().default(null),
  points: points.default(1),
  /** The question's type, such as "Main idea", for the strengths on a result. */
  category: blankable(60),
  explanation: blankable(4000),
  translations: z
    .strictObject({ explanation: textByLanguage(4000).default({}) })
    .default({ explanation: {} }),
  options: z
    .array(z.strictObject({ text: blankable(1000), imageId: mediaId }))
    .max(MAX_OPTIONS)
    .default([]),
  correct: z
    .int()
    .min(0)
    .max(MAX_OPTIONS - 1)
    .nullable()
    .default(null),
  /** Of a short answer. They share its points equally. */
  blanks: z
    .array(z.strictObject({ accepted: z.array(text(1, MAX_BLANK_LENGTH)).max(30) }))
    .max(MAX_BLANKS)
    .default([]),
  modelAnswer: blankable(MAX_ESSAY_LENGTH),
  minLength: length,
  maxLength: length,
  rubric: z
    .array(z.strictObject({ name: text(1, 200), points }))
    .max(MAX_CRITERIA)
    .default([]),
});

export const sectionsInput = z
  .array(
    z.strictObject({
      id: id.optional(),
      name: blankable(60),
      skill: z.enum(SECTION_SKILLS).default('read'),
      /** Every section has its own time, or none has and they share the exam's duration. */
      minutes: minutes.nullable().default(null),
      /** Null to go on from the section before. */
      firstNumber: z.int().min(1).max(999).nullable().default(null),
      audioId: mediaId,
      passages: z
        .array(z.strictObject({ id, instruction: blankable(1000), ...materialInput }))
        .max(MAX_QUESTIONS)
        .default([]),
      questions: z.array(questionInput).max(MAX_QUESTIONS).default([]),
    }),
  )
  .max(MAX_SECTIONS);

const material = z.object({
  id,
  text: z.string(),
  imageId: id.nullable(),
  audioId: id.nullable(),
  script: z.string(),
});

export const question = material.extend({
  kind: z.enum(QUESTION_KINDS),
  passageId: id.nullable(),
  points: z.number(),
  category: z.string(),
  explanation: z.string(),
  translations: z.object({ explanation: textsByLanguage }),
  options: z.array(z.object({ text: z.string(), imageId: id.nullable() })),
  correct: z.int().nullable(),
  blanks: z.array(z.object({ accepted: z.array(z.string()) })),
  modelAnswer: z.string(),
  minLength: z.int().nullable(),
  maxLength: z.int().nullable(),
  rubric: z.array(z.object({ name: z.string(), points: z.number() })),
});
export type Question = z.output<typeof question>;

export const section = z.object({
  id,
  name: z.string(),
  skill: z.enum(SECTION_SKILLS),
  minutes: z.int().nullable(),
  firstNumber: z.int().nullable(),
  audioId: id.nullable(),
  passages: z.array(material.extend({ instruction: z.string() })),
  questions: z.array(question),
});
export type Section = z.output<typeof section>;
export type Passage = Section['passages'][number];
