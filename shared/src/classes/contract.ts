import { z } from 'zod';
import { endpoint, idParams, pageOf, pageQuery } from '../http/endpoint';
import { LEARNING_STATUSES } from '../study/standing';
import { id, instant, language, text, textsByLanguage } from '../validation/fields';
import { ASSIGNMENT_KINDS } from './constants';

/** One learner's work on one assignment. */
export const work = z.object({
  status: z.enum(LEARNING_STATUSES),
  /** Items known or points earned, of `total`. Null for an exam that has no score to show yet. */
  score: z.number().nullable(),
  total: z.number(),
  completedAt: instant.nullable(),
  /** Completed after it was due, or due and not completed. */
  late: z.boolean(),
  /** The exam attempt that counts, and how many of its essays wait for a mark. */
  attemptId: id.nullable(),
  awaiting: z.int(),
});
export type Work = z.output<typeof work>;

const ownClass = z.object({
  id,
  name: z.string(),
  description: z.string(),
  language,
  teacherName: z.string(),
});
export type OwnClass = z.output<typeof ownClass>;

const ownAssignment = z.object({
  id,
  classId: id,
  className: z.string(),
  kind: z.enum(ASSIGNMENT_KINDS),
  contentId: id,
  name: z.string(),
  translations: z.object({ name: textsByLanguage }),
  language,
  note: z.string(),
  opensAt: instant.nullable(),
  dueAt: instant,
  /** By the server's clock. Only a class-only exam closes, when it is due. */
  state: z.enum(['scheduled', 'open', 'closed']),
  classOnly: z.boolean(),
  /** Paid, and not covered by the caller's subscription. */
  locked: z.boolean(),
  work,
});
export type OwnAssignment = z.output<typeof ownAssignment>;

/** As people type it: in any case, with spaces or dashes. */
const code = z.object({
  code: text(1, 40).transform((typed) =>
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Pd}]/gu, ''),
  ),
});

const assignmentsQuery = pageQuery.omit({ q: true }).extend({
  classId: id.optional(),
  /** Only what is left to do, soonest due first. Otherwise all, latest due first. */
  pending: z.stringbool().optional(),
});
export type AssignmentsQuery = z.output<typeof assignmentsQuery>;

export const classesContract = {
  'GET /classes': endpoint({
    summary: "The caller's classes",
    access: 'signed-in',
    query: pageQuery.omit({ q: true }),
    response: pageOf(ownClass),
  }),
  'GET /classes/codes/{code}': endpoint({
    summary: 'The class that a code leads to, before joining it',
    access: 'signed-in',
    sensitive: true,
    params: code,
    response: ownClass.extend({ joined: z.boolean() }),
  }),
  'POST /classes/join': endpoint({
    summary: 'Join a class by its code. Doing so again changes nothing',
    access: 'signed-in',
    sensitive: true,
    body: code,
    response: ownClass,
  }),
  'DELETE /classes/{id}/membership': endpoint({
    summary: 'Leave a class',
    access: 'signed-in',
    params: idParams,
    status: 204,
    response: z.void(),
  }),
  'GET /study/assignments': endpoint({
    summary: "What the caller's teachers have assigned, with how far the caller is",
    access: 'signed-in',
    query: assignmentsQuery,
    response: pageOf(ownAssignment),
  }),
};
