import { UNSUBSCRIBE_PAGE, UNSUBSCRIBE_ROUTE } from '@hangil/shared/jobs/constants';
import express, { type Express } from 'express';
import helmet from 'helmet';
import { crawlers } from './crawlers';
import { apiRouter } from './http/api-router';
import { errorHandler } from './http/error-handler';
import { frontEnds } from './http/front-ends';
import { outageGate } from './http/outage-gate';
import { requestLog } from './http/request-log';
import { authenticate, claimant } from './modules/auth/authentication-service';
import { readSettings } from './modules/settings/service';
import type { Context } from './platform/context';
import { routes } from './routes';

/** `webDirectory` holds the built front ends; without it, only the API is served. */
export function createApp(ctx: Context, webDirectory?: string): Express {
  const app = express();
  app.set('trust proxy', ctx.config.trustProxy);
  app.set('etag', false);
  app.use(requestLog(ctx));
  app.use(
    helmet({
      contentSecurityPolicy: {
        directives: {
          'font-src': ["'self'"],
          // https: is for a favicon that a school hosts elsewhere.
          'img-src': ["'self'", 'data:', 'blob:', 'https:'],
          'media-src': ["'self'", 'blob:'],
          // MUI writes its styles at run time.
          'style-src': ["'self'", "'unsafe-inline'"],
          // A school may try Hangil over plain HTTP on its own network.
          'upgrade-insecure-requests': null,
        },
      },
      strictTransportSecurity: ctx.config.publicUrl?.startsWith('https:')
        ? { includeSubDomains: false }
        : false,
    }),
  );
  const inMaintenance = async (): Promise<boolean> => (await readSettings(ctx)).maintenance_mode;
  // A mail program that cannot unsubscribe in one click opens the address in a browser.
  app.get(UNSUBSCRIBE_ROUTE, (req, res) =>
    res.redirect(UNSUBSCRIBE_PAGE + new URL(req.url, 'http://localhost').search),
  );
  app.use(
    '/api',
    outageGate(ctx),
    apiRouter(ctx, routes, { claimant, authenticate, inMaintenance }),
  );
  if (webDirectory) app.use(crawlers(ctx, webDirectory), frontEnds(webDirectory));
  app.use(errorHandler(ctx));
  return app;
}
