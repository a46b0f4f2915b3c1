import type { RequestHandler } from 'express';
import { AppError } from '../platform/app-error';
import type { Context } from '../platform/context';
import { isDatabaseAway, onOutage } from '../platform/database/outage';
import { errorHandler } from './error-handler';

/** While the database is away, refuses new requests at once, and those that were waiting for it. */
export function outageGate(ctx: Context): RequestHandler {
  // Called directly: after a second `next`, Express would drop the connection when the handler fails.
  const answer = errorHandler(ctx);
  return (req, res, next) => {
    const refuse = (): void => {
      if (!res.headersSent) answer(new AppError('database_unavailable'), req, res, next);
    };
    if (isDatabaseAway()) return refuse();
    res.on('close', onOutage(refuse));
    next();
  };
}
