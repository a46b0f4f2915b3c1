import { CronExpressionParser } from 'cron-parser';
import { Types } from 'mongoose';
import { schedule as scheduleTask } from 'node-cron';
import { after, DAY, MINUTE, SECOND } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { isDuplicateKey } from '../../platform/database/transaction';
import { messageOf } from '../../platform/operator-error';
import { JobRun, Schedule, type ScheduleRow } from './model';

export interface Job {
  name: string;
  /** The cron expression of its standard entry. */
  schedule: string;
  /** Returns a few figures for the run history. */
  run: (ctx: Context) => Promise<object>;
}

const LEASE = MINUTE;
const HISTORY = 14 * DAY;

// node-cron can only tell the next run from the real clock.
const nextRun = (expression: string, currentDate: Date, tz: string): Date =>
  CronExpressionParser.parse(expression, { currentDate, tz }).next().toDate();

/** Takes the lease on a due entry. Returns it as it was, with the run that held it before. */
function claim(job: string, runId: Id, now: Date): Promise<ScheduleRow | null> {
  return Schedule.findOneAndUpdate(
    { job, enabled: true, nextRunAt: { $lte: now }, leaseUntil: { $not: { $gt: now } } },
    { runId, leaseUntil: after(now, LEASE) },
  ).lean();
}

async function addStandardEntry({ name, schedule }: Job, now: Date): Promise<void> {
  const entry = { expression: schedule, enabled: true, nextRunAt: now };
  await Schedule.updateOne(
    { job: name, standard: true },
    { $setOnInsert: entry },
    { upsert: true },
  ).catch((error: unknown) => {
    // Another process added it first.
    if (!isDuplicateKey(error)) throw error;
  });
}

async function attempt(ctx: Context, job: Job): Promise<object> {
  try {
    return { status: 'succeeded', result: await job.run(ctx) };
  } catch (error) {
    ctx.log.error({ err: error, job: job.name }, 'job failed');
    return { status: 'failed', error: messageOf(error) };
  }
}

async function runIfDue(ctx: Context, job: Job, timeZone: string): Promise<void> {
  const [runId, startedAt] = [new Types.ObjectId(), ctx.clock.now()];
  const entry = await claim(job.name, runId, startedAt);
  if (!entry) return;

  if (entry.runId)
    await JobRun.updateOne({ _id: entry.runId, status: 'running' }, { status: 'interrupted' });
  const expiresAt = after(startedAt, HISTORY);
  await JobRun.create({
    _id: runId,
    scheduleId: entry._id,
    job: job.name,
    status: 'running',
    startedAt,
    expiresAt,
  });

  const leased = { _id: entry._id, runId };
  const renew = (): Promise<unknown> =>
    Schedule.updateOne(leased, { leaseUntil: after(ctx.clock.now(), LEASE) }).exec();
  const renewal = setInterval(() => ctx.background.run(renew), 15 * SECOND).unref();
  const outcome = await attempt(ctx, job);
  clearInterval(renewal);

  const finishedAt = ctx.clock.now();
  await JobRun.updateOne({ _id: runId }, { ...outcome, finishedAt });
  // Only now does the entry move on, so a run that dies is taken over and missed runs make one.
  const nextRunAt = nextRun(entry.expression, finishedAt, timeZone);
  await Schedule.updateOne(leased, { nextRunAt, $unset: { runId: 1, leaseUntil: 1 } });
}

/** Runs each job that is due and that no other process holds. */
export async function runDueJobs(
  ctx: Context,
  jobs: readonly Job[],
  timeZone: string,
): Promise<void> {
  await Promise.all(
    jobs.map(async (job) => {
      await addStandardEntry(job, ctx.clock.now());
      await runIfDue(ctx, job, timeZone);
    }),
  );
}

/** Looks for due jobs every ten seconds. Returns how to stop. */
export function startScheduler(
  ctx: Context,
  jobs: readonly Job[],
  timeZone: () => Promise<string>,
): () => Promise<void> {
  const look = (): void => ctx.background.run(async () => runDueJobs(ctx, jobs, await timeZone()));
  const task = scheduleTask('*/10 * * * * *', look, { suppressMissedWarning: true });
  return async () => task.destroy();
}

/** The names of the jobs whose last finished run failed. */
export async function failingJobs(): Promise<string[]> {
  const failing: string[] = [];
  for (const job of await JobRun.distinct('job', { status: 'failed' })) {
    const last = await JobRun.findOne({ job, status: { $in: ['succeeded', 'failed'] } })
      .sort({ startedAt: -1 })
      .lean();
    if (last?.status === 'failed') failing.push(job);
  }
  return failing;
}
