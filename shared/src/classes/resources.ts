import { z } from 'zod';
import { type ResourceContract, storedRecord } from '../http/resource';
import { id, instant, language, optionalText, text, textsByLanguage } from '../validation/fields';
import { ASSIGNMENT_KINDS } from './constants';

const person = z.object({ id, name: z.string(), email: z.string() });

/** A teacher is shown only their own, in all three. */
export const classResource = {
  access: 'staff',
  input: z.object({
    name: text(2, 60),
    description: optionalText(500),
    language: language.optional(),
    /** The caller, unless an admin names someone else. */
    teacherId: id.nullable().optional(),
    /** Whether its code lets anyone in. */
    joinable: z.boolean().optional(),
    /** Over: it leaves its learners' screens, and keeps its gradebook. */
    archived: z.boolean().optional(),
  }),
  record: storedRecord.extend({
    name: z.string(),
    description: z.string(),
    language,
    teacherId: id,
    /** Empty once that account is deleted. */
    teacherName: z.string(),
    code: z.string(),
    joinable: z.boolean(),
    archived: z.boolean(),
    members: z.int(),
    /** On the roster, with no account yet. */
    invited: z.int(),
    /** Members with no plan for its language, or only a trial. */
    withoutPlan: z.int(),
    assignments: z.int(),
    nextDueAt: instant.nullable(),
    toMark: z.int(),
  }),
  filter: z.object({ teacherId: id, language, archived: z.boolean() }).partial(),
  sortable: ['name', 'language', 'archived', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;

const kind = z.enum(ASSIGNMENT_KINDS);

export const assignmentResource = {
  access: 'staff',
  /** The first three cannot be changed afterwards. */
  input: z.object({
    classId: id,
    kind,
    /** A published group or exam in the class's language. */
    contentId: id,
    note: optionalText(500),
    /** Null for at once. */
    opensAt: instant.nullable().optional(),
    dueAt: instant,
  }),
  record: storedRecord.extend({
    classId: id,
    className: z.string(),
    kind,
    contentId: id,
    name: z.string(),
    translations: z.object({ name: textsByLanguage }),
    /** False once its content is deleted or no longer published. */
    available: z.boolean(),
    /** An exam that is sat once, between the two times, with its answers withheld until it is due. */
    classOnly: z.boolean(),
    note: z.string(),
    opensAt: instant.nullable(),
    dueAt: instant,
    state: z.enum(['scheduled', 'open', 'due']),
  }),
  filter: z.object({ classId: id, kind }).partial(),
  sortable: ['name', 'kind', 'opensAt', 'dueAt', 'createdAt'],
  exportable: true,
} satisfies ResourceContract;

export const sentenceMark = z.object({
  points: z.number(),
  comment: z.string(),
  /** The sentence as it should be, or empty. */
  correction: z.string(),
  at: instant,
});
export type SentenceMark = z.output<typeof sentenceMark>;

const workKind = z.enum(['sentence', 'essay']);

/**
 * Sentences and essays in one queue. An essay's `id` is its attempt's, and it is marked with
 * `PUT /admin/attempts/{id}/marks/{questionId}`; a sentence with `PUT /admin/sentences/{id}/mark`.
 */
export const markingResource = {
  access: 'staff',
  input: z.object({}),
  /** `createdAt` is when it was handed in. */
  record: storedRecord.extend({
    kind: workKind,
    learner: person,
    /** Empty for work from outside any class. */
    classes: z.array(z.object({ id, name: z.string() })),
    /** The word or pattern to use, or the exam's name. */
    title: z.string(),
    translations: z.object({ title: textsByLanguage }),
    language,
    /** The sentence, or the start of an essay. */
    text: z.string(),
    /** How many of its answers wait. */
    awaiting: z.int(),
    /** What teachers have given so far, and of how much. */
    points: z.number().nullable(),
    maxPoints: z.number(),
    /** A sentence's. */
    mark: sentenceMark.nullable(),
  }),
  /** `classId` may be `none`, for work from outside any class. `q` searches the learners. */
  filter: z
    .object({ kind: workKind, classId: z.union([id, z.literal('none')]), marked: z.boolean() })
    .partial(),
  sortable: ['createdAt'],
  without: ['create', 'update', 'remove'],
  exportable: true,
} satisfies ResourceContract;
