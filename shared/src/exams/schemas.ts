import * as z from 'zod';
import { groupFilter, groupInput, groupRecord } from '../content/schemas';
import { type ResourceContract, storedRecord } from '../http/resource';
import { id, says, text } from '../validation/fields';
import { CUSTOM_EXAM, MAX_LEVELS, MAX_QUESTIONS, MAX_SECTIONS, SECTION_SKILLS } from './constants';
import { minutes, points, section, sectionsInput } from './paper';

/** A blueprint's id, or `custom`. */
const examType = z.union([z.literal(CUSTOM_EXAM), id], says('examType'));

export const examResource = {
  access: 'staff',
  input: groupInput.extend({
    name: text(3, 100),
    description: text(1, 500),
    language: groupInput.shape.language.optional(),
    level: groupInput.shape.level.optional(),
    type: examType,
    /** Minutes. Where the sections have their own times, it becomes their sum. */
    duration: minutes,
    sections: sectionsInput.optional(),
    /** Out of every list. Only a class that is set it sits it, once, and sees the answers when it is due. */
    classOnly: z.boolean().optional(),
  }),
  maxBodyBytes: 4 * 1024 * 1024,
  record: storedRecord.extend({
    ...groupRecord.shape,
    type: z.string(),
    duration: z.int(),
    sections: z.array(section),
    classOnly: z.boolean(),
    /** A link to each of the paper's pictures and recordings, by id. */
    mediaUrls: z.record(z.string(), z.string()),
    questionCount: z.int(),
    maxScore: z.number(),
    /** The latest that was published, or 0. */
    version: z.int(),
  }),
  filter: groupFilter.extend({ type: examType.optional(), classOnly: z.boolean().optional() }),
  sortable: [
    'name',
    'language',
    'level',
    'status',
    'free',
    'duration',
    'questionCount',
    'createdAt',
    'updatedAt',
  ],
  exportable: true,
} satisfies ResourceContract;

const levelCut = z.object({ name: text(1, 30), from: points });
export type LevelCut = z.output<typeof levelCut>;

const blueprint = z.object({
  name: text(2, 50),
  sections: z
    .array(
      z.object({
        name: text(1, 60),
        skill: z.enum(SECTION_SKILLS),
        questions: z.int().min(1).max(MAX_QUESTIONS),
        minutes,
        points: points.positive(),
        firstNumber: z.int().min(1).max(999).nullable().default(null),
      }),
    )
    .min(1)
    .max(MAX_SECTIONS),
  /** The least total for each level, lowest first. */
  levels: z
    .array(levelCut)
    .max(MAX_LEVELS)
    .refine(
      (cuts) => cuts.every(({ from }, at) => from > (cuts[at - 1]?.from ?? -1)),
      says('risingCuts'),
    )
    .optional(),
  /** A score to aim at, for an exam that ranks its candidates and has no levels. */
  target: points.nullable().optional(),
});
export type BlueprintInput = z.output<typeof blueprint>;

export const blueprintResource = {
  access: 'staff',
  input: blueprint,
  record: storedRecord.extend({
    ...blueprint.shape,
    levels: z.array(levelCut),
    target: z.number().nullable(),
  }),
  filter: z.object({}),
  sortable: ['name', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;
