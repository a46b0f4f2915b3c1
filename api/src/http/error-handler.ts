import { ERROR_STATUS } from '@hangil/shared/http/error-codes';
import type { ErrorRequestHandler } from 'express';
import { AppError } from '../platform/app-error';
import type { Context } from '../platform/context';
import { isOutage } from '../platform/database/outage';
import { describeFailure } from '../platform/wording';
import { answerLanguage } from './language';
import { requestContext } from './request-log';

function classify(error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (!(error instanceof Error)) return new AppError('server_error');
  if (isOutage(error)) return new AppError('database_unavailable');
  // Express's own refusals, such as a path that cannot be decoded.
  const status = 'status' in error && typeof error.status === 'number' ? error.status : 500;
  if (status === 404) return new AppError('not_found');
  return new AppError(status < 500 ? 'malformed_request' : 'server_error');
}

export function errorHandler(ctx: Context): ErrorRequestHandler {
  return (error: unknown, req, res, _next) => {
    // An outage answered for it, and its handler has only now given up.
    if (res.writableEnded) return;
    const failure = classify(error);
    const status = ERROR_STATUS[failure.code];
    if (status >= 500 && failure !== error) {
      requestContext(ctx, res).log.error({ err: error }, 'request failed');
    }
    if (res.headersSent) return void res.destroy();
    const { retryAfterSeconds } = failure.details;
    if (retryAfterSeconds) res.set('Retry-After', String(retryAfterSeconds));
    res
      .status(status)
      .set('Cache-Control', 'no-store')
      .json(describeFailure(failure, answerLanguage(req)));
  };
}
