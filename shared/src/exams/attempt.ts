import * as z from 'zod';
import { id, instant, language, textsByLanguage } from '../validation/fields';
import { ATTEMPT_MODES, OUTCOMES, QUESTION_KINDS, SECTION_SKILLS } from './constants';
import { question } from './paper';

/** An option's index, an essay, or one text for each blank. Null is an answer taken back. */
export const answerValue = z.union([z.int(), z.string(), z.array(z.string()), z.null()]);
export type AnswerValue = z.output<typeof answerValue>;

/** `image` and `audio` are links. Until submission, `script` comes only where no recording does. */
const shown = z.object({
  id,
  text: z.string(),
  image: z.string().optional(),
  audio: z.string().optional(),
  script: z.string().optional(),
});

export const shownPassage = shown.extend({ instruction: z.string() });
export type ShownPassage = z.output<typeof shownPassage>;

export const shownQuestion = shown.extend({
  number: z.int(),
  sectionId: id,
  passageId: id.nullable(),
  kind: z.enum(QUESTION_KINDS),
  points: z.number(),
  options: z.array(z.object({ text: z.string(), image: z.string().optional() })),
  blankCount: z.int(),
  minLength: z.int().nullable(),
  maxLength: z.int().nullable(),
});
export type ShownQuestion = z.output<typeof shownQuestion>;

/** An exam as a candidate sees it. */
export const shownPaper = z.object({
  examId: id,
  name: z.string(),
  translations: z.object({ name: textsByLanguage }),
  language,
  duration: z.int(),
  sections: z.array(
    z.object({
      id,
      name: z.string(),
      skill: z.enum(SECTION_SKILLS),
      minutes: z.int().nullable(),
      audio: z.string().optional(),
      /** Null in practice. Sections without their own time all end together. */
      endsAt: instant.nullable(),
    }),
  ),
  passages: z.array(shownPassage),
  questions: z.array(shownQuestion),
});
export type ShownPaper = z.output<typeof shownPaper>;

export const solution = question.pick({
  correct: true,
  blanks: true,
  modelAnswer: true,
  rubric: true,
  explanation: true,
  translations: true,
});
export type Solution = z.output<typeof solution>;

const review = solution.extend({
  questionId: id,
  outcome: z.enum(OUTCOMES),
  score: z.number(),
  /** For each blank of a short answer, whether a key accepts it. */
  blanksRight: z.array(z.boolean()),
  /** A teacher's, which overrules the keys. */
  mark: z.object({ points: z.number(), comment: z.string(), at: instant }).nullable(),
  /** The learner's own, for each line of the rubric (or one, with no rubric). It is never counted. */
  selfScores: z.array(z.number()).nullable(),
  reported: z.boolean(),
});
export type Review = z.output<typeof review>;

const scored = { score: z.number(), maxScore: z.number() };
const cut = z.object({ name: z.string(), from: z.number() });

const result = z.object({
  submittedAt: instant,
  seconds: z.int(),
  /** The server submitted it, at the deadline. */
  timedOut: z.boolean(),
  /** Essays that no teacher has marked. While there is one, the score and level are provisional. */
  awaiting: z.int(),
  sections: z.array(z.object({ id, ...scored })),
  /** By question type, strongest first, without essays that await marking. */
  categories: z.array(z.object({ name: z.string(), questions: z.int(), ...scored })),
  /** Empty for an exam with no levels. */
  levels: z.array(cut),
  level: z.string().nullable(),
  next: z.object({ name: z.string(), missing: z.number() }).nullable(),
  target: z.number().nullable(),
  regradedAt: instant.nullable(),
  /** In the order of `questions`. */
  review: z.array(review),
});
export type Result = z.output<typeof result>;

export const attempt = shownPaper.extend({
  id,
  version: z.int(),
  mode: z.enum(ATTEMPT_MODES),
  status: z.enum(['open', 'submitted']),
  startedAt: instant,
  /** That of the first section which has not ended, else of the last. Null in practice. */
  deadline: instant.nullable(),
  serverTime: instant,
  answers: z.record(z.string(), z.object({ value: answerValue, answeredAt: instant })),
  flags: z.array(id),
  /** While a class-only exam is not yet due, even a submitted attempt has no score or result. */
  withheldUntil: instant.optional(),
  // These come only once it is submitted.
  score: z.number().optional(),
  maxScore: z.number().optional(),
  result: result.optional(),
});
export type Attempt = z.output<typeof attempt>;

/** What can change in an open attempt. `sectionEnds` is in the order of `sections`, and empty in practice. */
export const attemptState = attempt
  .pick({
    status: true,
    deadline: true,
    serverTime: true,
    answers: true,
    flags: true,
    withheldUntil: true,
  })
  .extend({ sectionEnds: z.array(instant) });
export type AttemptState = z.output<typeof attemptState>;

export const attemptSummary = z.object({
  id,
  examId: id,
  version: z.int(),
  mode: z.enum(ATTEMPT_MODES),
  submittedAt: instant,
  seconds: z.int(),
  ...scored,
  level: z.string().nullable(),
  awaiting: z.int(),
});
export type AttemptSummary = z.output<typeof attemptSummary>;
