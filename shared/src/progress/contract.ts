import * as z from 'zod';
import { CONTENT_KINDS } from '../content/constants';
import { ATTEMPT_MODES } from '../exams/constants';
import { NOTE_CODES } from '../grading/notes';
import { endpoint, pageOf, pageQuery } from '../http/endpoint';
import { LEARNING_STATUSES } from '../study/standing';
import { id, instant, textsByLanguage } from '../validation/fields';

const day = z.iso.date();

const row = z.object({
  id: z.string(),
  /** As it is now called, or as it was if it has been deleted. */
  name: z.string(),
  translations: z.object({ name: textsByLanguage }),
  /** False once it is deleted or no longer published. */
  available: z.boolean(),
  /** When it was last worked on. */
  date: instant,
  status: z.enum(LEARNING_STATUSES),
  /** Items known or questions answered, of `total`. */
  done: z.int(),
  total: z.int(),
  /** Time spent, where that was measured. */
  seconds: z.int().nullable(),
});
export type HistoryRow = z.output<typeof row>;

/** `id` is the group's or the lesson's. */
const activity = row.extend({
  kind: z.enum([...CONTENT_KINDS, 'lesson']),
  courseId: id.nullable(),
});
export type Activity = z.output<typeof activity>;

const groupTest = row.extend({ kind: z.enum(CONTENT_KINDS), groupId: id, correct: z.int() });
export type GroupTest = z.output<typeof groupTest>;

/** `id` is the attempt's. Its `date` is that of its submission, or else of its start. */
const examTaken = row.extend({
  kind: z.literal('exam'),
  examId: id,
  mode: z.enum(ATTEMPT_MODES),
  /** Null until it is submitted, and while a class's answers are withheld. */
  result: z
    .object({
      score: z.number(),
      maxScore: z.number(),
      level: z.string().nullable(),
      awaiting: z.int(),
    })
    .nullable(),
  /** When a result that is withheld comes out. */
  withheldUntil: instant.optional(),
});
export type ExamTaken = z.output<typeof examTaken>;

const testTaken = z.discriminatedUnion('kind', [groupTest, examTaken]);
export type TestTaken = z.output<typeof testTaken>;

export const CALENDAR_WEEKS = 26;
export const MISTAKE_DAYS = 30;

const overview = z.object({
  today: day,
  streak: z.int(),
  known: z.record(z.enum(CONTENT_KINDS), z.int()),
  /** The days of the last `CALENDAR_WEEKS` on which something was studied, earliest first. */
  calendar: z.array(z.object({ day, items: z.int() })),
  /** Seven days from today. The first includes what is overdue. */
  forecast: z.array(z.object({ day, due: z.int() })),
  /** Of the last `MISTAKE_DAYS`, commonest first. */
  mistakes: z.array(z.object({ code: z.enum(NOTE_CODES), count: z.int() })),
});
export type Overview = z.output<typeof overview>;

const paging = pageQuery.omit({ q: true });

export const progressContract = {
  'GET /progress': endpoint({
    summary:
      "The caller's activity, what they know, the coming week's reviews and their commonest mistakes",
    access: 'signed-in',
    response: overview,
  }),
  'GET /progress/activities': endpoint({
    summary: 'The groups and lessons that the caller has worked on, latest first',
    access: 'signed-in',
    query: paging,
    response: pageOf(activity),
  }),
  'GET /progress/tests': endpoint({
    summary: "The caller's group tests and exam attempts, latest first",
    access: 'signed-in',
    query: paging,
    response: pageOf(testTaken),
  }),
};
