import { hasAccess } from '@hangil/shared/users/roles';
import { Router } from 'express';
import * as z from 'zod';
import { AppError } from '../platform/app-error';
import type { SignedIn } from '../platform/caller';
import type { Context } from '../platform/context';
import { createRateLimits } from './rate-limit';
import type { Route } from './route';

/** What the router needs from the modules, which it may not import. */
interface Guards {
  /** Whose token this is, by its signature alone. */
  claimant: (ctx: Context, token: string) => Omit<SignedIn, 'role'> | undefined;
  authenticate: (ctx: Context, claim: Omit<SignedIn, 'role'>) => Promise<SignedIn | undefined>;
  inMaintenance: (ctx: Context) => Promise<boolean>;
}

const methods = z.enum(['get', 'post', 'put', 'delete']);

export function splitRouteKey(key: string): { method: z.output<typeof methods>; path: string } {
  const [method = '', path = ''] = key.split(' ');
  return { method: methods.parse(method.toLowerCase()), path };
}

/** Every request goes the same way: rate limit, login, role, then the route's own gate. */
export function apiRouter(ctx: Context, routes: readonly Route[], guards: Guards): Router {
  const router = Router();
  const limits = createRateLimits();

  for (const { key, endpoint, serve } of routes) {
    const { method, path } = splitRouteKey(key);
    router[method](path.replace(/\{(\w+)\}/g, ':$1'), async (req, res) => {
      const token = req.get('Authorization')?.match(/^Bearer (\S+)$/i)?.[1];
      const claim = token ? guards.claimant(ctx, token) : undefined;
      await limits.general(claim?.id ?? req.ip ?? '');
      if (endpoint.sensitive) await limits.sensitive(req.ip ?? '');

      const visitor = claim && (await guards.authenticate(ctx, claim));
      if (!hasAccess(visitor?.role, endpoint.access)) {
        throw new AppError(visitor ? 'forbidden' : 'unauthenticated');
      }
      const exempt = endpoint.openDuringMaintenance || hasAccess(visitor?.role, 'staff');
      if (!exempt && (await guards.inMaintenance(ctx))) throw new AppError('maintenance');

      res.set('Cache-Control', 'no-store');
      await serve(ctx, visitor, req, res);
    });
  }
  router.use(() => {
    throw new AppError('not_found');
  });
  return router;
}
