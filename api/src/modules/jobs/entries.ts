import type { JobName } from '@hangil/shared/jobs/constants';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import { searchKey } from '@hangil/shared/language/search-key';
import { stampsAt } from '../../platform/database/model';
import { isDuplicateKey } from '../../platform/database/transaction';
import type { Job } from './job';
import { JobState, Schedule } from './model';
import { nextRun } from './times';

/** An entry is found by its job's name in any language. */
export const searchKeyOf = (job: JobName): string =>
  searchKey(job, ...Object.values(commonMessages).map(({ jobs }) => jobs[job]));

/** Another process did it first. */
function unlessDuplicate(error: unknown): void {
  if (!isDuplicateKey(error)) throw error;
}

/** Once in the life of the database, so that an entry which is deleted stays deleted. */
async function addStandardEntries(jobs: readonly Job[], now: Date, zone: string): Promise<void> {
  const known = await JobState.distinct('_id');
  for (const { name, schedule, waits } of jobs.filter((job) => !known.includes(job.name))) {
    const nextRunAt = waits ? nextRun(schedule, now, zone) : now;
    await Schedule.updateOne(
      { job: name, standard: true },
      {
        // Also for an entry that an earlier release made without them.
        $set: { searchKey: searchKeyOf(name), ...stampsAt(now) },
        $setOnInsert: { expression: schedule, enabled: true, nextRunAt, timeZone: zone },
      },
      { upsert: true },
    ).catch(unlessDuplicate);
    await JobState.create({ _id: name }).catch(unlessDuplicate);
  }
}

/** A run that is already due stays due. */
async function followTimeZone(now: Date, timeZone: string): Promise<void> {
  const stale = await Schedule.find({
    nextRunAt: { $gt: now },
    timeZone: { $ne: timeZone },
  }).lean();
  for (const { _id, expression, nextRunAt } of stale)
    await Schedule.updateOne(
      { _id, expression, nextRunAt },
      { nextRunAt: nextRun(expression, now, timeZone), timeZone },
    );
}

/** Brings the entries up to date with the product's jobs and the school's time zone. */
export async function settleEntries(jobs: readonly Job[], now: Date, zone: string): Promise<void> {
  await addStandardEntries(jobs, now, zone);
  await followTimeZone(now, zone);
}

export const dueBy = (now: Date): { enabled: true; nextRunAt: { $lte: Date } } => ({
  enabled: true,
  nextRunAt: { $lte: now },
});
