import { type Route, route } from '../../http/route';
import { endingSoon } from './ending-service';
import { figuresOf } from './figures-service';
import { readinessOf } from './readiness-service';

export const dashboardRoutes: Route[] = [
  route('GET /admin/dashboard', ({ ctx, query }) => figuresOf(ctx, query)),
  route('GET /admin/dashboard/ending', ({ ctx, query }) => endingSoon(ctx, query)),
  route('GET /admin/dashboard/readiness', ({ ctx }) => readinessOf(ctx)),
];
