import { z } from 'zod';
import { grantResource } from '../billing/console';
import { CONTENT_KINDS } from '../content/constants';
import { MAX_MARK_COMMENT_LENGTH } from '../exams/constants';
import { NOTE_CODES } from '../grading/notes';
import { download, endpoint, idParams, pageOf, pageQuery } from '../http/endpoint';
import { note } from '../study/contract';
import { MAX_ANSWER_LENGTH } from '../study/exercises';
import { id, instant, optionalText, textsByLanguage } from '../validation/fields';
import { COVERS, SENTENCE_POINTS } from './constants';
import { work } from './contract';
import { assignmentResource, classResource, markingResource } from './resources';

const gradebookRow = z.object({
  /** That of their place in the class. */
  id,
  /** Null for someone on the roster who has no account yet. */
  userId: id.nullable(),
  name: z.string(),
  email: z.string(),
  joinedAt: instant.nullable(),
  cover: z.enum(COVERS),
  lastStudiedAt: instant.nullable(),
  /** In the order of `assignments`. */
  work: z.array(work),
  completed: z.int(),
  /** The mean share, from 0 to 1, of what is completed or due. What was not done counts as it stands. */
  average: z.number().nullable(),
  /** Their sentences that were marked in this class, and the mean of those marks. */
  sentences: z.object({ marked: z.int(), mean: z.number().nullable() }),
});
export type GradebookRow = z.output<typeof gradebookRow>;

const gradebookFilter = z.object({
  q: pageQuery.shape.q,
  only: z.enum(['withoutPlan', 'behind', 'invited']).optional(),
  sort: z.enum(['name', 'joinedAt', 'lastStudiedAt', 'completed', 'average']).default('name'),
  order: z.enum(['ASC', 'DESC']).default('ASC'),
});
export type GradebookFilter = z.output<typeof gradebookFilter>;

const gradebook = pageOf(gradebookRow).extend({
  /** Earliest due first, each with how many of the whole class have completed it. */
  assignments: z.array(assignmentResource.record.extend({ completed: z.int() })),
});
export type Gradebook = z.output<typeof gradebook>;

const slip = z.object({ given: z.string(), notes: z.array(note), learners: z.int() });

const forgetting = z.object({
  /** Members who studied in the period. */
  learners: z.int(),
  /** What most of them have missed and not yet won back. */
  items: z.array(
    z.object({
      id,
      kind: z.enum(CONTENT_KINDS),
      groupId: id,
      text: z.string(),
      meanings: textsByLanguage,
      /** How many are missing it, of how many who have met it. */
      learners: z.int(),
      met: z.int(),
      misses: z.int(),
      /** The commonest wrong answers. */
      slips: z.array(slip),
    }),
  ),
  mistakes: z.array(
    z.object({
      code: z.enum(NOTE_CODES),
      learners: z.int(),
      count: z.int(),
      examples: z.array(slip.extend({ text: z.string() })),
    }),
  ),
});
export type Forgetting = z.output<typeof forgetting>;

const classGrant = grantResource.input.pick({ packageId: true, days: true, note: true }).extend({
  /** Made by the client, so that a grant sent twice is given once. */
  id: z.guid().toLowerCase(),
  /** Also to those who have a plan, whose grant then starts when that ends. */
  everyone: z.boolean().optional(),
});
export type ClassGrant = z.output<typeof classGrant>;

const markInput = z.object({
  points: z.number().min(0).max(SENTENCE_POINTS).multipleOf(0.25),
  comment: optionalText(MAX_MARK_COMMENT_LENGTH),
  correction: optionalText(MAX_ANSWER_LENGTH),
});
export type SentenceMarkInput = z.output<typeof markInput>;

const own = { access: 'staff', params: idParams } as const;

export const classTeachingContract = {
  'POST /admin/classes/{id}/code': endpoint({
    summary: 'Give a class a new code. The old one stops working',
    ...own,
    response: classResource.record,
  }),
  'GET /admin/classes/{id}/gradebook': endpoint({
    summary: "A class's members, with their plans and their work on each assignment",
    ...own,
    query: pageQuery.extend(gradebookFilter.shape),
    response: gradebook,
  }),
  'GET /admin/classes/{id}/gradebook/export': endpoint({
    summary: 'All of its rows that match, as a spreadsheet',
    ...own,
    query: gradebookFilter.extend({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
    response: download,
  }),
  'GET /admin/classes/{id}/forgetting': endpoint({
    summary: "The words and kinds of mistake most worth the class's next lesson",
    ...own,
    response: forgetting,
  }),
  'DELETE /admin/classes/{id}/members/{memberId}': endpoint({
    summary: 'Take someone out of a class, or off its roster. Their own history stays',
    ...own,
    params: idParams.extend({ memberId: id }),
    status: 204,
    response: z.void(),
  }),
  'POST /admin/classes/{id}/grants': endpoint({
    summary: "Grant a plan for the class's language to each member who lacks one",
    access: 'admin',
    params: idParams,
    body: classGrant,
    /** `skipped` hold a forever plan, to which nothing can be added. */
    response: z.object({ granted: z.int(), skipped: z.int() }),
  }),
  'POST /admin/assignments/{id}/resits': endpoint({
    summary: 'Let a learner sit a class-only exam again before it is due. The new attempt counts',
    ...own,
    body: z.object({ userId: id }),
    status: 204,
    response: z.void(),
  }),
  'PUT /admin/sentences/{id}/mark': endpoint({
    summary: 'Mark a sentence that was sent to a teacher, or change its mark',
    ...own,
    body: markInput,
    response: markingResource.record,
  }),
};
