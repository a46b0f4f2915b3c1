import { hasErrorCode } from '@hangil/shared/http/request-error';
import type { JobName } from '@hangil/shared/jobs/constants';
import { ObjectId } from 'mongodb';
import { until } from '../rig/until';
import type { School } from './school';

const LONGEST_JOB_SECONDS = 300;

/** As "Run now" in the console does. Returns how many milliseconds the run took. */
export async function runJob(
  { admin, database }: Pick<School, 'admin' | 'database'>,
  job: JobName,
): Promise<number> {
  const entry = await until(`the schedule of ${job}`, () =>
    database.collection('schedules').findOne({ job }),
  );
  const { id } = await until(`a turn at ${job}`, () =>
    admin('POST /admin/cron/{id}/run', { params: { id: entry._id.toHexString() } }).catch(
      (error: unknown) => {
        if (!hasErrorCode(error, 'job_running')) throw error;
        return undefined;
      },
    ),
  );
  const run = await until(
    `${job} to end`,
    () =>
      database.collection('jobruns').findOne({ _id: new ObjectId(id), status: { $ne: 'running' } }),
    LONGEST_JOB_SECONDS,
  );
  if (run.status !== 'succeeded') throw new Error(`The job ${job} failed: ${run.error}`);
  return Number(run.durationMs);
}
