import * as z from 'zod';
import { CONTENT_KINDS } from '../content/constants';
import { groupFilter, groupInput, groupRecord } from '../content/schemas';
import { type ResourceContract, storedRecord } from '../http/resource';
import { id, text, textByLanguage, textsByLanguage } from '../validation/fields';
import { activitiesInput, activity } from './activities';
import { SKILLS } from './constants';

/** The server gives a new unit or step its id. One that is sent back keeps it, and learners' progress. */
const kept = { id: id.optional() };

const stepInput = z.discriminatedUnion('kind', [
  z.object({ ...kept, kind: z.enum(CONTENT_KINDS), groupId: id }),
  z.object({ ...kept, kind: z.literal('exam'), examId: id }),
  z.object({
    ...kept,
    kind: z.literal('lesson'),
    title: text(1, 100),
    /** Plain text. A blank line starts a paragraph, `# ` a heading and `- ` a list item. */
    body: text(1, 10_000),
    translations: z
      .strictObject({
        title: textByLanguage(100).optional(),
        body: textByLanguage(10_000).optional(),
      })
      .optional(),
    activities: activitiesInput.optional(),
    /** Open to everyone, even in a paid course. */
    free: z.boolean().optional(),
  }),
]);

const unitInput = z.object({
  ...kept,
  title: text(1, 100),
  translations: z.strictObject({ title: textByLanguage(100).optional() }).optional(),
  steps: z.array(stepInput).max(50),
});

export const lesson = z.object({
  id,
  title: z.string(),
  body: z.string(),
  translations: z.object({ title: textsByLanguage, body: textsByLanguage }),
  activities: z.array(activity),
});
export type Lesson = z.output<typeof lesson>;

export const unitHeading = z.object({
  id,
  title: z.string(),
  translations: z.object({ title: textsByLanguage }),
});
export type UnitHeading = z.output<typeof unitHeading>;

const stepRecord = z.discriminatedUnion('kind', [
  z.object({ id, kind: z.enum(CONTENT_KINDS), groupId: id }),
  z.object({ id, kind: z.literal('exam'), examId: id }),
  // A list has only each lesson's heading.
  lesson.partial({ body: true, activities: true }).extend({
    kind: z.literal('lesson'),
    translations: lesson.shape.translations.partial({ body: true }),
    free: z.boolean(),
  }),
]);

export const courseResource = {
  access: 'staff',
  input: groupInput.extend({
    language: groupInput.shape.language.optional(),
    units: z.array(unitInput).max(60).optional(),
  }),
  // A course is saved whole, lessons included.
  maxBodyBytes: 4 * 1024 * 1024,
  record: storedRecord.extend({
    ...groupRecord.shape,
    skills: z.array(z.enum(SKILLS)),
    units: z.array(unitHeading.extend({ steps: z.array(stepRecord) })),
  }),
  filter: groupFilter,
  sortable: ['name', 'language', 'level', 'status', 'free', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;
