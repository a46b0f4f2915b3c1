import { randomUUID } from 'node:crypto';
import type { RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import type { Context } from '../platform/context';

interface Trace {
  log: Logger;
  route?: string;
  userId?: string;
}

declare global {
  namespace Express {
    interface Locals {
      trace?: Trace;
    }
  }
}

const WELL_FORMED_ID = /^[\w-]{8,64}$/;
const API_ADDRESS = /^\/api(\/|\?|$)/i;
/** As nginx logs a caller who left before the answer. */
const ABANDONED = 499;

/**
 * Gives every request an id, and logs one line for each to the API. The line names the route and
 * never the address, whose path or query may hold a code or a signed link's pass.
 */
export function requestLog(ctx: Context): RequestHandler {
  return (req, res, next) => {
    const offered = req.headers['x-request-id'];
    const requestId =
      typeof offered === 'string' && WELL_FORMED_ID.test(offered) ? offered : randomUUID();
    const trace: Trace = { log: ctx.log.child({ requestId }) };
    res.locals.trace = trace;
    res.setHeader('X-Request-Id', requestId);
    if (!API_ADDRESS.test(req.url)) return next();

    const started = performance.now();
    res.on('close', () => {
      const { log, route, userId } = trace;
      const status = res.headersSent ? res.statusCode : ABANDONED;
      const ms = Math.round((performance.now() - started) * 10) / 10;
      log.info({ method: req.method, route, status, ms, userId }, 'request');
    });
    next();
  };
}

/** Notes the route and the caller for the request's line. */
export function noteCall(res: Response, route: string, userId: string | undefined): void {
  const { trace } = res.locals;
  if (!trace) return;
  trace.route = route;
  trace.userId = userId;
}

/** The context for one request: all that it logs carries its id, work that outlives it included. */
export function requestContext(ctx: Context, res: Response): Context {
  const log = res.locals.trace?.log ?? ctx.log;
  const { run, idle } = ctx.background;
  return { ...ctx, log, background: { idle, run: (work) => run(work, log) } };
}
