import type { JobName, JobResult } from '@hangil/shared/jobs/constants';
import type { Context } from '../../platform/context';

export interface Job {
  name: JobName;
  /** The cron expression of its standard entry. */
  schedule: string;
  /** That entry waits for its first time, where others run as soon as they are made. */
  waits?: true;
  run: (ctx: Context) => Promise<JobResult>;
}
