import { type Route, route } from '../../http/route';
import { changePreferences, planOf } from './plan-service';
import { unsubscribe } from './reminder-service';
import { mistakesOf, todayOf } from './service';

export const todayRoutes: Route[] = [
  route('GET /study/today', ({ ctx, caller, query }) => todayOf(ctx, caller, query)),
  route('GET /study/plan', ({ ctx, caller }) => planOf(ctx, caller)),
  route('PUT /study/preferences', ({ ctx, caller, body }) => changePreferences(ctx, caller, body)),
  route('POST /study/unsubscribe', async ({ ctx, query }) => {
    await unsubscribe(ctx, query.token);
    return { success: true as const };
  }),
  route('GET /study/mistakes', ({ ctx, caller, query }) => mistakesOf(ctx, caller, query)),
];
