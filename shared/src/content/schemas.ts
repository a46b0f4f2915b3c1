import * as z from 'zod';
import { pageQuery } from '../http/endpoint';
import { type ResourceContract, storedRecord } from '../http/resource';
import {
  id,
  language,
  optionalText,
  text,
  textByLanguage,
  textsByLanguage,
} from '../validation/fields';
import { CONTENT_KINDS, LEVELS, PUBLISH_STATUSES } from './constants';

const level = z.enum(LEVELS);
const status = z.enum(PUBLISH_STATUSES);

/** What every kind of group has, whatever it holds. */
export const groupInput = z.object({
  name: text(3, 50),
  description: optionalText(500),
  translations: z
    .strictObject({
      name: textByLanguage(50).optional(),
      description: textByLanguage(500).optional(),
    })
    .optional(),
  language,
  level,
  status: status.optional(),
  free: z.boolean().optional(),
  /** Seeded and model-written. A teacher who has reviewed it sets this to false. */
  starter: z.boolean().optional(),
});

const publicFields = {
  id,
  name: z.string(),
  description: z.string(),
  translations: z.object({ name: textsByLanguage, description: textsByLanguage }),
  language,
  level,
  free: z.boolean(),
};

export const groupRecord = z.object({ ...publicFields, status, starter: z.boolean() });

export const groupSummary = z.object({
  ...publicFields,
  kind: z.enum(CONTENT_KINDS),
  itemCount: z.int(),
  /** Paid, and not covered by the caller's subscription. */
  locked: z.boolean(),
});
export type GroupSummary = z.output<typeof groupSummary>;

export const groupFilter = z.object({ language, level, status, free: z.boolean() }).partial();

export const groupListQuery = pageQuery.extend({
  language: language.optional(),
  level: level.optional(),
});
export type GroupListQuery = z.output<typeof groupListQuery>;

export const groupResource = {
  access: 'staff',
  input: groupInput,
  record: storedRecord.extend({ ...groupRecord.shape, itemCount: z.int() }),
  filter: groupFilter,
  sortable: ['name', 'language', 'level', 'status', 'free', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;
