import { Schema } from 'mongoose';
import { defineModel, type Id, REMOVE_WHEN_EXPIRED } from '../../platform/database/model';

export interface ScheduleRow {
  _id: Id;
  job: string;
  expression: string;
  enabled: boolean;
  /** The entry that every job gets by itself. */
  standard: boolean;
  nextRunAt: Date;
  /** The run that holds the lease, and until when. Its process renews that while it lives. */
  runId?: Id;
  leaseUntil?: Date;
}

export const Schedule = defineModel<ScheduleRow>(
  'schedules',
  {
    job: String,
    expression: String,
    enabled: Boolean,
    standard: Boolean,
    nextRunAt: Date,
    runId: Schema.Types.ObjectId,
    leaseUntil: Date,
  },
  [[{ job: 1 }, { unique: true, partialFilterExpression: { standard: true } }]],
);

interface JobRunRow {
  _id: Id;
  scheduleId: Id;
  job: string;
  status: 'running' | 'succeeded' | 'failed' | 'interrupted';
  startedAt: Date;
  finishedAt?: Date;
  result?: object;
  error?: string;
  expiresAt: Date;
}

export const JobRun = defineModel<JobRunRow>(
  'jobruns',
  {
    scheduleId: Schema.Types.ObjectId,
    job: String,
    status: String,
    startedAt: Date,
    finishedAt: Date,
    result: Schema.Types.Mixed,
    error: String,
    expiresAt: Date,
  },
  [[{ scheduleId: 1, startedAt: -1 }], REMOVE_WHEN_EXPIRED],
);
