import * as z from 'zod';
import { endpoint, idParams } from '../http/endpoint';
import { type ResourceContract, storedRecord } from '../http/resource';
import { id, instant, says, text } from '../validation/fields';
import { JOB_FIGURES, JOB_NAMES, RUN_STATUSES } from './constants';

const job = z.enum(JOB_NAMES);
const status = z.enum(RUN_STATUSES);

/** Five fields. Whether they ever come true is for the server to say. */
const expression = text(1, 100).regex(/^\S+( +\S+){4}$/, says('cron'));

const run = z.object({
  id,
  job,
  status,
  /** Started with "Run now". */
  manual: z.boolean(),
  startedAt: instant,
  durationMs: z.int().nullable(),
  result: z.partialRecord(z.enum(JOB_FIGURES), z.number()),
  error: z.string().nullable(),
});

export const scheduleResource = {
  access: 'admin',
  input: z.object({ job, expression, enabled: z.boolean().optional() }),
  record: storedRecord.extend({
    job,
    expression: z.string(),
    enabled: z.boolean(),
    /** The school's, in which the expression is read. */
    timeZone: z.string(),
    nextRunAt: instant.nullable(),
    /** The job's, whichever entry started it. */
    lastRun: run.nullable(),
  }),
  filter: z.object({ job: job.optional(), enabled: z.boolean().optional() }),
  sortable: ['job', 'enabled', 'nextRunAt', 'createdAt', 'updatedAt'],
  exportable: true,
} satisfies ResourceContract;

export const jobRunResource = {
  access: 'admin',
  input: z.object({}),
  record: run,
  filter: z.object({ job: job.optional(), status: status.optional() }),
  sortable: ['startedAt', 'durationMs'],
  without: ['create', 'update', 'remove'],
  exportable: true,
} satisfies ResourceContract;

export const jobsContract = {
  'POST /admin/cron/{id}/run': endpoint({
    summary: "Start an entry's job now, even if the entry is off. The run goes on after the answer",
    access: 'admin',
    params: idParams,
    status: 201,
    response: run,
  }),
  'GET /admin/cron-preview': endpoint({
    summary: 'The next three times at which a cron expression comes true',
    access: 'admin',
    query: z.object({ expression }),
    response: z.object({ timeZone: z.string(), times: z.array(instant) }),
  }),
};
