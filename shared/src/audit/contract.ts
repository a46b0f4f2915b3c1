import * as z from 'zod';
import { endpoint } from '../http/endpoint';
import { dayRange, type ResourceContract } from '../http/resource';
import { id, instant, text } from '../validation/fields';

const shown = z.union([z.string(), z.number(), z.boolean(), z.array(z.string()), z.null()]);
export type Shown = z.output<typeof shown>;

/** One value that differs. A number in its path is a place in a list, from 1. */
const difference = z.object({
  path: z.array(z.union([z.string(), z.int()])),
  before: shown,
  after: shown,
});
export type Difference = z.output<typeof difference>;

/** A deleted account keeps its full name, if it had one, on the changes that it made as staff. */
const person = z.object({ id, name: z.string(), deleted: z.boolean() });
export type LoggedPerson = z.output<typeof person>;

/** As an `actorId`: what the operator's commands and the system itself did. */
export const NOBODY = 'nobody';

const entry = z.object({
  id,
  at: instant,
  actor: person.nullable(),
  action: z.string(),
  resource: z.string(),
  recordId: z.string(),
  /** What it was called at the time. Empty for a record that has no name. */
  recordName: z.string(),
  /** Whom the record is about, such as an order's learner. */
  subject: person.nullable(),
  /** The record has since been deleted. */
  gone: z.boolean(),
  changes: z.array(difference),
  /** How many more values differed than an entry keeps. */
  omitted: z.int(),
  secretsChanged: z.array(z.string()),
  /** Its values went with a deleted account. */
  erased: z.boolean(),
});
export type LogEntry = z.output<typeof entry>;

export const auditResource = {
  access: 'admin',
  input: z.object({}),
  record: entry,
  filter: z
    .object({
      actorId: z.union([z.literal(NOBODY), id]),
      resource: text(1, 50),
      action: text(1, 50),
      /** Also finds what belongs to the record: a group's words, a learner's orders. */
      recordId: text(1, 100),
      ...dayRange.shape,
    })
    .partial(),
  sortable: ['at', 'action', 'resource'],
  without: ['create', 'update', 'remove'],
  exportable: true,
} satisfies ResourceContract;

export const auditContract = {
  'GET /admin/audit-actors': endpoint({
    summary: 'Everyone who has made a change as staff, to filter the audit log by',
    access: 'admin',
    response: z.array(person),
  }),
};
