import * as z from 'zod';
import { download, endpoint, idParams, pageOf, pageQuery } from '../http/endpoint';
import { id, instant, optionalText, textsByLanguage } from '../validation/fields';
import { attempt, attemptSummary, shownPaper } from './attempt';
import {
  ATTEMPT_MODES,
  MAX_MARK_COMMENT_LENGTH,
  QUESTION_KINDS,
  REPORT_REASONS,
} from './constants';
import { questionParams } from './contract';
import { points } from './paper';

const learner = z.object({ id, name: z.string(), email: z.string() });
export type LearnerLabel = z.output<typeof learner>;

const attemptRow = attemptSummary.extend({ examName: z.string(), learner });
export type AttemptListRow = z.output<typeof attemptRow>;

const attemptsQuery = pageQuery.extend({
  examId: id.optional(),
  mode: z.enum(ATTEMPT_MODES).optional(),
  /** Only those with an essay to mark, longest waiting first. */
  awaiting: z.stringbool().optional(),
  order: z.enum(['latest', 'best', 'worst']).optional(),
});
export type AttemptsQuery = z.output<typeof attemptsQuery>;

const label = z.object({ id, number: z.int(), section: z.string(), text: z.string() });
export type QuestionLabel = z.output<typeof label>;

const statistics = z.object({
  /** The version that is described, and how many learners count in each. */
  version: z.int(),
  versions: z.array(z.object({ version: z.int(), learners: z.int() })),
  learners: z.int(),
  mean: z.number().nullable(),
  maxScore: z.number(),
  questions: z.array(
    label.extend({
      kind: z.enum(QUESTION_KINDS),
      /** The share of its points that was earned, from 0 to 1: the lower, the harder. */
      facility: z.number().nullable(),
      /** Its correlation with the rest of the exam, from -1 to 1. Null with too few learners. */
      discrimination: z.number().nullable(),
      options: z.array(z.object({ text: z.string(), correct: z.boolean(), chosen: z.int() })),
      unanswered: z.int(),
    }),
  ),
});
export type Statistics = z.output<typeof statistics>;

const regrade = z.object({
  version: z.int(),
  /** Those whose key is now another, and those that were rewritten and so stay as they were scored. */
  changed: z.array(label),
  rewritten: z.array(label),
  attempts: z.int(),
  /** How many of those get another score, and the first 200 of them. */
  moved: z.int(),
  scores: z.array(z.object({ id, learner, before: z.number(), after: z.number() })),
  history: z.array(
    z.object({ at: instant, by: z.string(), version: z.int(), attempts: z.int(), moved: z.int() }),
  ),
});
export type Regrade = z.output<typeof regrade>;

const report = z.object({
  id,
  examId: id,
  examName: z.string(),
  translations: z.object({ examName: textsByLanguage }),
  version: z.int(),
  question: label,
  learner,
  reason: z.enum(REPORT_REASONS),
  note: z.string(),
  at: instant,
  resolved: z.boolean(),
});
export type QuestionReport = z.output<typeof report>;

const reportsQuery = pageQuery.extend({
  examId: id.optional(),
  resolved: z.stringbool().optional(),
  reason: z.enum(REPORT_REASONS).optional(),
  order: z.enum(['latest', 'oldest']).optional(),
});
export type ReportsQuery = z.output<typeof reportsQuery>;

const format = z.enum(['xlsx', 'csv']).default('xlsx');
const staff = { access: 'staff', params: idParams } as const;

export const examTeachingContract = {
  'GET /admin/practice-exams/{id}/preview': endpoint({
    summary: 'An exam as a learner would see it, even as a draft. Nothing is recorded',
    ...staff,
    response: shownPaper,
  }),
  'GET /admin/attempts': endpoint({
    summary: "Submitted attempts. `q` searches their learners' names and addresses",
    access: 'staff',
    query: attemptsQuery,
    response: pageOf(attemptRow),
  }),
  'GET /admin/attempts/{id}': endpoint({
    summary: 'A submitted attempt, to read or mark',
    ...staff,
    response: attempt.extend({ learner }),
  }),
  'PUT /admin/attempts/{id}/marks/{questionId}': endpoint({
    summary: 'Mark an essay, or overrule the keys of a short answer',
    ...staff,
    params: questionParams,
    body: z.object({ points, comment: optionalText(MAX_MARK_COMMENT_LENGTH) }),
    response: attempt.extend({ learner }),
  }),
  'GET /admin/practice-exams/{id}/results': endpoint({
    summary: 'Every submitted attempt at an exam that matches, as a spreadsheet',
    ...staff,
    query: attemptsQuery.pick({ q: true, mode: true, order: true }).extend({ format }),
    response: download,
  }),
  'GET /admin/practice-exams/{id}/statistics': endpoint({
    summary: "How each question did, over each learner's first timed attempt",
    ...staff,
    query: z.object({ version: z.coerce.number<string>().int().min(1).optional() }),
    response: statistics,
  }),
  'GET /admin/practice-exams/{id}/regrade': endpoint({
    summary: "What scoring earlier attempts by the latest version's keys would change",
    ...staff,
    response: regrade,
  }),
  'POST /admin/practice-exams/{id}/regrade': endpoint({
    summary: 'Do so. `version` is the one that was previewed, and must still be the latest',
    ...staff,
    body: z.object({ version: z.int().min(1) }),
    response: regrade,
  }),
  'GET /admin/question-reports': endpoint({
    summary: "What learners have reported. `q` searches the note, the exam's name and the learner",
    access: 'staff',
    query: reportsQuery,
    response: pageOf(report),
  }),
  'GET /admin/question-reports/export': endpoint({
    summary: 'All reports that match, as a spreadsheet',
    access: 'staff',
    query: reportsQuery.omit({ page: true, perPage: true }).extend({ format }),
    response: download,
  }),
  'PUT /admin/question-reports/{id}': endpoint({
    summary: 'Close a report, or open it again',
    ...staff,
    body: z.object({ resolved: z.boolean() }),
    response: report,
  }),
};
