import type { JobName, JobResult, RunStatus } from '@hangil/shared/jobs/constants';
import { Schema } from 'mongoose';
import {
  defineModel,
  type Id,
  REMOVE_WHEN_EXPIRED,
  type Stamped,
  stampFields,
} from '../../platform/database/model';

export interface ScheduleRow extends Stamped {
  job: JobName;
  expression: string;
  enabled: boolean;
  /** The entry that every job gets by itself, once. */
  standard?: boolean;
  /** Null while it is off. */
  nextRunAt: Date | null;
  /** The one in which `nextRunAt` was worked out. */
  timeZone?: string;
  searchKey: string;
}

export const Schedule = defineModel<ScheduleRow>(
  'schedules',
  {
    job: String,
    expression: String,
    enabled: Boolean,
    standard: Boolean,
    nextRunAt: Date,
    timeZone: String,
    searchKey: String,
    ...stampFields,
  },
  [[{ job: 1 }, { unique: true, partialFilterExpression: { standard: true } }]],
);

/** One for each job, however many entries it has. That it exists says the job got its standard one. */
interface JobStateRow {
  _id: JobName;
  /** The run that holds the lease, and until when. Its process renews that while it lives. */
  runId?: Id;
  leaseUntil?: Date;
  /** How the last finished run went. It outlasts the history. */
  failing?: boolean;
}

export const JobState = defineModel<JobStateRow>('jobstates', {
  _id: String,
  runId: Schema.Types.ObjectId,
  leaseUntil: Date,
  failing: Boolean,
});

export interface JobRunRow {
  _id: Id;
  job: JobName;
  status: RunStatus;
  manual?: boolean;
  startedAt: Date;
  finishedAt?: Date;
  durationMs?: number;
  result?: JobResult;
  error?: string;
  searchKey?: string;
  expiresAt: Date;
}

export const JobRun = defineModel<JobRunRow>(
  'jobruns',
  {
    job: String,
    status: String,
    manual: Boolean,
    startedAt: Date,
    finishedAt: Date,
    durationMs: Number,
    result: Schema.Types.Mixed,
    error: String,
    searchKey: String,
    expiresAt: Date,
  },
  [[{ job: 1, startedAt: -1, _id: -1 }], REMOVE_WHEN_EXPIRED],
);
