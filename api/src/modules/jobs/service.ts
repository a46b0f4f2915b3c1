import { schedule as scheduleTask } from 'node-cron';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { recordChange } from '../audit/service';
import { readSettings } from '../settings/service';
import { dueBy, settleEntries } from './entries';
import type { Job } from './job';
import { lapsedJobs } from './lease';
import { JobRun, type JobRunRow, JobState, Schedule } from './model';
import { startRun } from './runner';

export type { Job };

/** Runs each job that is due and that no other process holds. */
export async function runDueJobs(
  ctx: Context,
  jobs: readonly Job[],
  timeZone: string,
): Promise<void> {
  const now = ctx.clock.now();
  await settleEntries(jobs, now, timeZone);
  // A lapsed lease is taken even if nothing is due, so that its run is marked as interrupted.
  const wanted = [...(await Schedule.distinct('job', dueBy(now))), ...(await lapsedJobs(now))];
  await Promise.all(
    jobs
      .filter(({ name }) => wanted.includes(name))
      .map(async (job) => (await startRun(ctx, job, { timeZone, manual: false }))?.finish()),
  );
}

/** Keeps looking for due jobs. Returns how to stop. */
export function startScheduler(
  ctx: Context,
  jobs: readonly Job[],
  timeZone: () => Promise<string>,
): () => Promise<void> {
  const look = (): void => ctx.background.run(async () => runDueJobs(ctx, jobs, await timeZone()));
  const task = scheduleTask(`*/${ctx.config.jobCheckSeconds} * * * * *`, look, {
    suppressMissedWarning: true,
  });
  return async () => task.destroy();
}

/** Starts a job once `audit` has noted that, and returns the run while it is under way. */
export async function runByHand(
  ctx: Context,
  job: Job,
  audit: () => Promise<void>,
): Promise<JobRunRow> {
  const { timezone: timeZone } = await readSettings(ctx);
  await settleEntries([job], ctx.clock.now(), timeZone);
  const started = await startRun(ctx, job, { timeZone, manual: true });
  if (!started) throw new AppError('job_running');
  await audit();
  ctx.background.run(started.finish);
  return started.run;
}

export async function runNow(
  ctx: Context,
  caller: Caller,
  jobs: readonly Job[],
  entryId: string,
): Promise<JobRunRow> {
  const entry = found(await Schedule.findById(entryId).lean());
  const job = found(jobs.find(({ name }) => name === entry.job));
  return runByHand(ctx, job, () =>
    recordChange(ctx, {
      actorId: caller.id,
      action: 'run',
      resource: 'cron',
      recordId: entryId,
      after: { job: job.name },
    }),
  );
}

interface Standing {
  /** Null while none of its entries is on. */
  nextRunAt: Date | null;
  lastRun: JobRunRow | null;
}

export async function standingOf(ctx: Context, job: Job): Promise<Standing> {
  await settleEntries([job], ctx.clock.now(), (await readSettings(ctx)).timezone);
  const next = await Schedule.findOne({ job: job.name, nextRunAt: { $ne: null } })
    .sort({ nextRunAt: 1 })
    .lean();
  const lastRun = await JobRun.findOne({ job: job.name }).sort({ startedAt: -1, _id: -1 }).lean();
  return { nextRunAt: next?.nextRunAt ?? null, lastRun };
}

/** The names of the jobs whose last finished run failed. */
export const failingJobs = (): Promise<string[]> =>
  JobState.distinct('_id', { failing: true }).exec();
