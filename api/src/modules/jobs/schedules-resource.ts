import { JOB_NAMES, type JobName } from '@hangil/shared/jobs/constants';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { InputOf, RecordOf, Resources } from '@hangil/shared/resources';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import { presentStamps, stampsAt } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { wording } from '../../platform/wording';
import { readSettings } from '../settings/service';
import { searchKeyOf, settleEntries } from './entries';
import type { Job } from './job';
import { JobRun, Schedule, type ScheduleRow } from './model';
import { presentRun, schoolTime } from './runs-resource';
import { assertFires, nextRun } from './times';

/** The entry with the fields that follow from the rest. */
async function timed(
  ctx: Context,
  { job, expression, enabled = true }: InputOf<'cron'>,
): Promise<Omit<ScheduleRow, '_id' | 'createdAt'>> {
  const [now, { timezone: timeZone }] = [ctx.clock.now(), await readSettings(ctx)];
  assertFires(expression, now, timeZone);
  return {
    job,
    expression: expression.replace(/ +/g, ' '),
    enabled,
    nextRunAt: enabled ? nextRun(expression, now, timeZone) : null,
    timeZone,
    searchKey: searchKeyOf(job),
    updatedAt: now,
  };
}

async function present(ctx: Context, rows: ScheduleRow[]): Promise<RecordOf<'cron'>[]> {
  const { timezone: timeZone } = await readSettings(ctx);
  const lastRuns = new Map<JobName, RecordOf<'cron-runs'>>();
  for (const job of JOB_NAMES.filter((name) => rows.some((row) => row.job === name))) {
    const run = await JobRun.findOne({ job }).sort({ startedAt: -1, _id: -1 }).lean();
    if (run) lastRuns.set(job, presentRun(run));
  }
  return rows.map((row) => ({
    ...presentStamps(row),
    job: row.job,
    expression: row.expression,
    enabled: row.enabled,
    timeZone,
    nextRunAt: row.nextRunAt?.toISOString() ?? null,
    lastRun: lastRuns.get(row.job) ?? null,
  }));
}

export const schedulesResource = (
  jobs: readonly Job[],
): ResourceService<Resources['cron'], ScheduleRow> => ({
  async list(filter, slice, ctx) {
    // So that the list is right even before the runner's next look.
    await settleEntries(jobs, ctx.clock.now(), (await readSettings(ctx)).timezone);
    return listRows(Schedule, filter, slice);
  },
  find: (id) => Schedule.findById(id).lean(),
  async create(ctx, input) {
    const entry = { ...(await timed(ctx, input)), ...stampsAt(ctx.clock.now()) };
    return (await Schedule.create(entry)).toObject();
  },
  async update(ctx, row, changes) {
    const entry = await timed(ctx, { ...row, ...changes });
    const sameTimes = entry.expression === row.expression && entry.enabled === row.enabled;
    const stored = await Schedule.findByIdAndUpdate(
      row._id,
      {
        ...entry,
        // Saving an entry as it is must not skip a run that is due.
        ...(sameTimes && { nextRunAt: row.nextRunAt, timeZone: row.timeZone }),
        // The other job has a standard entry of its own.
        ...(entry.job !== row.job && { standard: false }),
      },
      { returnDocument: 'after' },
    ).lean();
    return found(stored);
  },
  async remove(_ctx, { _id }) {
    await Schedule.deleteOne({ _id });
  },
  present,
  async columns(ctx, language) {
    const [words, common] = [wording[language].jobSheets, commonMessages[language]];
    const time = await schoolTime(ctx);
    return [
      [words.job, ({ job }) => common.jobs[job]],
      [words.expression, ({ expression }) => expression],
      [words.enabled, ({ enabled }) => (enabled ? words.yes : words.no)],
      [words.nextRunAt, ({ nextRunAt }) => time(nextRunAt)],
      [words.lastRun, ({ lastRun }) => time(lastRun?.startedAt)],
      [words.status, ({ lastRun }) => lastRun && common.runStatuses[lastRun.status]],
    ];
  },
});
