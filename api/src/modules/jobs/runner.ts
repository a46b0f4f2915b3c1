import { searchKey } from '@hangil/shared/language/search-key';
import { after, DAY, SECOND } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { messageOf } from '../../platform/operator-error';
import { dueBy, searchKeyOf } from './entries';
import type { Job } from './job';
import { type Lease, releaseLease, renewLease, takeLease } from './lease';
import { JobRun, type JobRunRow, Schedule } from './model';
import { nextRun } from './times';

const HISTORY = 14 * DAY;
const LONGEST_ERROR = 500;

type Outcome = Pick<JobRunRow, 'status' | 'result' | 'error' | 'searchKey'>;

async function attempt(ctx: Context, job: Job, lease: Lease): Promise<Outcome> {
  const renew = (): Promise<boolean> => renewLease(lease, ctx.clock.now());
  const renewal = setInterval(() => ctx.background.run(renew), 15 * SECOND).unref();
  try {
    return { status: 'succeeded', result: await job.run(ctx) };
  } catch (thrown) {
    ctx.log.error({ err: thrown, job: job.name }, 'job failed');
    const error = messageOf(thrown).slice(0, LONGEST_ERROR);
    return { status: 'failed', error, searchKey: searchKey(searchKeyOf(job.name), error) };
  } finally {
    clearInterval(renewal);
  }
}

interface Started {
  run: JobRunRow;
  /** Does the work, records how it went and gives the lease back. */
  finish: () => Promise<void>;
}

/** Null if the job is running already, or if it is neither due nor asked for by hand. */
export async function startRun(
  ctx: Context,
  job: Job,
  { timeZone, manual }: { timeZone: string; manual: boolean },
): Promise<Started | null> {
  const startedAt = ctx.clock.now();
  const lease = await takeLease(job.name, startedAt);
  if (!lease) return null;
  // Read under the lease, since another process may have just done this run.
  const due = await Schedule.find({ job: job.name, ...dueBy(startedAt) }).lean();
  if (due.length === 0 && !manual) {
    await releaseLease(lease);
    return null;
  }
  const run: JobRunRow = {
    _id: lease.runId,
    job: job.name,
    status: 'running',
    manual,
    startedAt,
    searchKey: searchKeyOf(job.name),
    expiresAt: after(startedAt, HISTORY),
  };
  await JobRun.create(run);

  async function finish(held: Lease): Promise<void> {
    const outcome = await attempt(ctx, job, held);
    const finishedAt = ctx.clock.now();
    const durationMs = finishedAt.getTime() - startedAt.getTime();
    // Only now do the entries move on, so a run that dies is taken over and missed runs make one.
    // One that was edited meanwhile no longer matches, and keeps its new time.
    if (await renewLease(held, finishedAt))
      for (const { _id, expression, nextRunAt } of due)
        await Schedule.updateOne(
          { _id, expression, nextRunAt },
          { nextRunAt: nextRun(expression, finishedAt, timeZone), timeZone },
        );
    await JobRun.updateOne({ _id: run._id }, { ...outcome, finishedAt, durationMs });
    await releaseLease(held, { failing: outcome.status === 'failed' });
  }
  return { run, finish: () => finish(lease) };
}
