import { describeResult } from '@hangil/shared/jobs/result';
import { commonMessages } from '@hangil/shared/messages/catalogue';
import type { RecordOf, Resources } from '@hangil/shared/resources';
import { listRows } from '../../platform/database/list';
import type { Context } from '../../platform/context';
import type { ResourceService } from '../../platform/resource-service';
import { wording } from '../../platform/wording';
import { readSettings } from '../settings/service';
import { JobRun, type JobRunRow } from './model';

export const presentRun = (run: JobRunRow): RecordOf<'cron-runs'> => ({
  id: run._id.toString(),
  job: run.job,
  status: run.status,
  manual: run.manual ?? false,
  startedAt: run.startedAt.toISOString(),
  durationMs: run.finishedAt ? run.finishedAt.getTime() - run.startedAt.getTime() : null,
  result: run.result ?? {},
  error: run.error ?? null,
});

/** Writes an instant as the school's clock shows it, in a form that a spreadsheet sorts. */
export async function schoolTime(ctx: Context): Promise<(time?: string | null) => string> {
  const { timezone: timeZone } = await readSettings(ctx);
  const format = new Intl.DateTimeFormat('sv', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  return (time) => (time ? format.format(new Date(time)) : '');
}

export const runsResource: ResourceService<Resources['cron-runs'], JobRunRow> = {
  list: (filter, slice) => listRows(JobRun, filter, slice),
  find: (id) => JobRun.findById(id).lean(),
  present: (_ctx, rows) => rows.map(presentRun),
  async columns(ctx, language) {
    const [words, common] = [wording[language].jobSheets, commonMessages[language]];
    const time = await schoolTime(ctx);
    return [
      [words.job, ({ job }) => common.jobs[job]],
      [words.startedAt, ({ startedAt }) => time(startedAt)],
      [words.manual, ({ manual }) => (manual ? words.yes : words.no)],
      [words.status, ({ status }) => common.runStatuses[status]],
      [words.duration, ({ durationMs }) => durationMs],
      [words.result, ({ result }) => describeResult(result, common.jobFigures)],
      [words.error, ({ error }) => error],
    ];
  },
};
