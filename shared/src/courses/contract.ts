import * as z from 'zod';
import { groupListQuery, groupSummary } from '../content/schemas';
import { endpoint, idParams, pageOf } from '../http/endpoint';
import { LEARNING_STATUSES } from '../study/standing';
import { id, textsByLanguage } from '../validation/fields';
import { SKILLS, STEP_KINDS } from './constants';
import { lesson, unitHeading } from './schemas';

export const courseSummary = groupSummary.omit({ kind: true, itemCount: true }).extend({
  skills: z.array(z.enum(SKILLS)),
  unitCount: z.int(),
  stepCount: z.int(),
});
export type CourseSummary = z.output<typeof courseSummary>;

const step = z.object({
  id,
  kind: z.enum(STEP_KINDS),
  /** Each is null for the other kinds of step. */
  groupId: id.nullable(),
  examId: id.nullable(),
  title: z.string(),
  translations: z.object({ title: textsByLanguage }),
  locked: z.boolean(),
  status: z.enum(LEARNING_STATUSES),
  /** Items met, items known, and items in all. A lesson or an exam is one item. */
  seen: z.int(),
  known: z.int(),
  total: z.int(),
});
export type CourseStep = z.output<typeof step>;

const coursePath = courseSummary.extend({
  units: z.array(unitHeading.extend({ steps: z.array(step) })),
  /** Where Continue leads. Null when every step is completed. */
  nextStepId: id.nullable(),
});
export type CoursePath = z.output<typeof coursePath>;

const listQuery = groupListQuery.extend({ skill: z.enum(SKILLS).optional() });
export type CourseListQuery = z.output<typeof listQuery>;

const lessonParams = idParams.extend({ lessonId: id });

export const coursesContract = {
  'GET /courses': endpoint({
    summary: 'The published courses. `q` searches their titles',
    access: 'public',
    query: listQuery,
    response: pageOf(courseSummary),
  }),
  'GET /courses/{id}': endpoint({
    summary: "A course's path, with the caller's progress on each step",
    access: 'signed-in',
    params: idParams,
    response: coursePath,
  }),
  'GET /courses/{id}/lessons/{lessonId}': endpoint({
    summary: 'A text lesson. One that is paid needs a subscription to its language',
    access: 'signed-in',
    params: lessonParams,
    response: lesson,
  }),
  'PUT /courses/{id}/lessons/{lessonId}/completion': endpoint({
    summary: 'Record that the caller has read a lesson. Answers with the path as it now stands',
    access: 'signed-in',
    params: lessonParams,
    response: coursePath,
  }),
};
