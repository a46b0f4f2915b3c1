import { hasAccess } from '@hangil/shared/users/roles';
import { type RequestHandler, Router } from 'express';
import * as z from 'zod';
import { AppError } from '../platform/app-error';
import type { SignedIn } from '../platform/caller';
import type { Context } from '../platform/context';
import { createRateLimits } from './rate-limit';
import { noteCall, requestContext } from './request-log';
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

const sectionOf = (path: string): string =>
  /^(\/admin)?\/[^/]*/.exec(path.toLowerCase())?.[0] ?? '';

/** Every request goes the same way: rate limit, login, role, then the route's own gate. */
export function apiRouter(ctx: Context, routes: readonly Route[], guards: Guards): RequestHandler {
  // Express tries a router's routes one by one, and there are hundreds.
  const sections = new Map<string, Router>();
  const limits = createRateLimits();

  for (const { key, endpoint, serve } of routes) {
    const { method, path } = splitRouteKey(key);
    const section = sections.get(sectionOf(path)) ?? Router();
    sections.set(sectionOf(path), section);
    section[method](path.replace(/\{(\w+)\}/g, ':$1'), async (req, res) => {
      const token = req.get('Authorization')?.match(/^Bearer (\S+)$/i)?.[1];
      const claim = token ? guards.claimant(ctx, token) : undefined;
      noteCall(res, path, claim?.id);
      await limits.general(claim?.id ?? req.ip ?? '');
      if (endpoint.sensitive) await limits.sensitive(req.ip ?? '');

      const visitor = claim && (await guards.authenticate(ctx, claim));
      if (!hasAccess(visitor?.role, endpoint.access)) {
        throw new AppError(visitor ? 'forbidden' : 'unauthenticated');
      }
      const exempt = endpoint.openDuringMaintenance || hasAccess(visitor?.role, 'staff');
      if (!exempt && (await guards.inMaintenance(ctx))) throw new AppError('maintenance');

      res.setHeader('Cache-Control', 'no-store');
      await serve(requestContext(ctx, res), visitor, req, res);
    });
  }
  return (req, res, next) => {
    const refuse = (error?: unknown): void => next(error ?? new AppError('not_found'));
    const section = sections.get(sectionOf(req.path));
    if (section) section(req, res, refuse);
    else refuse();
  };
}
