import { type Route, route } from '../../http/route';
import { overviewOf } from '../study/overview-service';
import { listActivities, listTests } from './service';

export const progressRoutes: Route[] = [
  route('GET /progress', ({ ctx, caller }) => overviewOf(ctx, caller)),

  route('GET /progress/activities', ({ caller, query }) => listActivities(caller.id, query)),

  route('GET /progress/tests', ({ ctx, caller, query }) => listTests(ctx, caller.id, query)),
];
