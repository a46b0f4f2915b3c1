import { type Route, route } from '../../http/route';
import { found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { overviewOf } from '../study/overview-service';
import { findUser } from '../users/service';
import { listActivities, listTests } from './service';

const learner = async (id: string): Promise<Caller> => ({
  id,
  role: found(await findUser(id)).role,
});

export const progressRoutes: Route[] = [
  route('GET /progress', ({ ctx, caller }) => overviewOf(ctx, caller)),

  route('GET /progress/activities', ({ caller, query }) => listActivities(caller.id, query)),

  route('GET /progress/tests', ({ ctx, caller, query }) => listTests(ctx, caller.id, query)),

  route('GET /admin/users/{id}/progress', async ({ ctx, params }) =>
    overviewOf(ctx, await learner(params.id)),
  ),

  route('GET /admin/users/{id}/activities', async ({ params, query }) =>
    listActivities((await learner(params.id)).id, query),
  ),

  route('GET /admin/users/{id}/tests', async ({ ctx, params, query }) =>
    listTests(ctx, (await learner(params.id)).id, query),
  ),
];
