import * as z from 'zod';
import { groupListQuery, groupSummary } from '../content/schemas';
import { SKILLS } from '../courses/constants';
import { endpoint, idParams, pageOf, pageQuery } from '../http/endpoint';
import { id, instant, language, optionalText, text, textsByLanguage } from '../validation/fields';
import { MAX_IMPORT_BYTES } from '../vocabulary/import';
import {
  answerValue,
  attempt,
  attemptState,
  attemptSummary,
  shownPassage,
  shownQuestion,
  solution,
} from './attempt';
import {
  ATTEMPT_MODES,
  MAX_BLANK_LENGTH,
  MAX_BLANKS,
  MAX_CRITERIA,
  MAX_ESSAY_LENGTH,
  MAX_OPTIONS,
  MAX_REPORT_NOTE_LENGTH,
  REPORT_REASONS,
  SECTION_SKILLS,
} from './constants';
import { examImportOptions, examImportReport } from './import';
import { points } from './paper';

const examSummary = groupSummary.omit({ kind: true, itemCount: true }).extend({
  /** The blueprint's name. Null for a custom exam. */
  blueprint: z.string().nullable(),
  duration: z.int(),
  questionCount: z.int(),
  maxScore: z.number(),
  sections: z.array(
    z.object({
      name: z.string(),
      skill: z.enum(SECTION_SKILLS),
      minutes: z.int().nullable(),
      questionCount: z.int(),
    }),
  ),
});
export type ExamSummary = z.output<typeof examSummary>;

const examDetails = examSummary.extend({
  /** False once it is withdrawn. Those who sat it still find it here. */
  available: z.boolean(),
  /** What the sound check should try: a recording of the exam, and the device's voice. */
  sound: z.object({ recordings: z.boolean(), voice: z.boolean() }),
  open: z.array(z.object({ id, mode: z.enum(ATTEMPT_MODES) })),
  /** The caller's submitted attempts, latest first. */
  attempts: z.array(attemptSummary),
  /** For a class-only exam. An attempt whose answers are withheld is not among `attempts`. */
  sitting: z
    .object({
      state: z.enum(['scheduled', 'open', 'sat', 'missed']),
      opensAt: instant.nullable(),
      dueAt: instant,
    })
    .nullable(),
  /** When the caller's attempt that is withheld can be read. */
  withheldUntil: instant.nullable(),
  serverTime: instant,
});
export type ExamDetails = z.output<typeof examDetails>;

const listQuery = groupListQuery.extend({ skill: z.enum(SKILLS).optional() });
export type ExamListQuery = z.output<typeof listQuery>;

// An essay is kept as it was typed: trimming it would move the cursor on another device.
const essay = z.string().normalize('NFC').max(MAX_ESSAY_LENGTH);
const value = z.union([
  z
    .int()
    .min(0)
    .max(MAX_OPTIONS - 1),
  essay,
  z.array(text(0, MAX_BLANK_LENGTH)).max(MAX_BLANKS),
  z.null(),
]);

const missedQuestion = z.object({
  id,
  examId: id,
  name: z.string(),
  translations: z.object({ name: textsByLanguage }),
  language,
  misses: z.int(),
  question: shownQuestion,
  passage: shownPassage.nullable(),
  given: answerValue,
  solution,
});
export type MissedQuestion = z.output<typeof missedQuestion>;

/** An attempt that is under way, or over, needs no subscription and outlasts maintenance. */
const own = { access: 'signed-in', openDuringMaintenance: true, params: idParams } as const;
export const questionParams = idParams.extend({ questionId: id });

export const examsContract = {
  'GET /practice-tests': endpoint({
    summary: 'The published exams',
    access: 'public',
    query: listQuery,
    response: pageOf(examSummary),
  }),
  'GET /practice-tests/{id}': endpoint({
    summary: "An exam without its questions, with the caller's attempts at it",
    ...own,
    response: examDetails,
  }),
  'POST /practice-tests/{id}/attempts': endpoint({
    summary: 'Start an attempt, or resume the open one. A timed one that is open is always resumed',
    ...own,
    body: z.object({ mode: z.enum(ATTEMPT_MODES).optional() }),
    response: attempt,
  }),
  'GET /attempts/{id}': endpoint({
    summary: "One of the caller's attempts. Keys and explanations come only once it is submitted",
    ...own,
    response: attempt,
  }),
  'GET /attempts/{id}/state': endpoint({
    summary: 'The same without its paper, for a device that asks often',
    ...own,
    response: attemptState,
  }),
  'PUT /attempts/{id}/answers/{questionId}': endpoint({
    summary:
      'Save an answer. The latest `answeredAt` wins, and the response is the one that stands',
    ...own,
    params: questionParams,
    body: z.object({ value, answeredAt: instant.optional() }),
    response: z.object({ value: answerValue, answeredAt: instant, serverTime: instant }),
  }),
  'PUT /attempts/{id}/flags/{questionId}': endpoint({
    summary: 'Flag a question to come back to',
    ...own,
    params: questionParams,
    body: z.object({ flagged: z.boolean() }),
    response: z.object({ flags: z.array(id) }),
  }),
  'POST /attempts/{id}/sections/{sectionId}/finish': endpoint({
    summary: 'End the current section early. The next starts now, with its own time and no more',
    ...own,
    params: idParams.extend({ sectionId: id }),
    response: attempt,
  }),
  'POST /attempts/{id}/submit': endpoint({
    summary: 'Submit and score an attempt. Doing so again changes nothing',
    ...own,
    response: attempt,
  }),
  'PUT /attempts/{id}/self-scores/{questionId}': endpoint({
    summary: "Score one's own essay against its rubric",
    access: 'signed-in',
    params: questionParams,
    body: z.object({ scores: z.array(points).min(1).max(MAX_CRITERIA) }),
    response: attempt,
  }),
  'PUT /attempts/{id}/reports/{questionId}': endpoint({
    summary: 'Tell the teachers that something is wrong with a question',
    ...own,
    params: questionParams,
    body: z.object({ reason: z.enum(REPORT_REASONS), note: optionalText(MAX_REPORT_NOTE_LENGTH) }),
    response: z.object({ id }),
  }),
  'GET /study/missed-questions': endpoint({
    summary: "The mistake notebook's exam questions, latest first",
    access: 'signed-in',
    query: pageQuery.omit({ q: true }),
    response: pageOf(missedQuestion),
  }),
  'POST /study/missed-questions/{id}/answer': endpoint({
    summary: 'Try one again. A right answer takes it out of the notebook',
    access: 'signed-in',
    params: idParams,
    body: z.object({ value }),
    response: z.object({ right: z.boolean(), blanksRight: z.array(z.boolean()) }),
  }),
  'POST /admin/imports/exam': endpoint({
    summary:
      'Make a draft exam from a Word file, a spreadsheet or text, or preview it with `dryRun`',
    access: 'staff',
    upload: { maxBytes: MAX_IMPORT_BYTES },
    body: examImportOptions,
    response: examImportReport,
  }),
};
