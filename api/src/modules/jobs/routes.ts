import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { recordChange } from '../audit/service';
import { readSettings } from '../settings/service';
import { presentRun, runsResource } from './runs-resource';
import { schedulesResource } from './schedules-resource';
import { type Job, runNow } from './service';
import { assertFires, nextRun } from './times';

const PREVIEWED = 3;

export const jobRoutes = (jobs: readonly Job[]): Route[] => [
  ...crudRoutes('cron', resources.cron, schedulesResource(jobs), recordChange),
  ...crudRoutes('cron-runs', resources['cron-runs'], runsResource, recordChange),

  route('POST /admin/cron/{id}/run', async ({ ctx, caller, params }) =>
    presentRun(await runNow(ctx, caller, jobs, params.id)),
  ),

  route('GET /admin/cron-preview', async ({ ctx, query: { expression } }) => {
    const { timezone: timeZone } = await readSettings(ctx);
    assertFires(expression, ctx.clock.now(), timeZone);
    const times: string[] = [];
    let time = nextRun(expression, ctx.clock.now(), timeZone);
    for (; time && times.length < PREVIEWED; time = nextRun(expression, time, timeZone))
      times.push(time.toISOString());
    return { timeZone, times };
  }),
];
