import path from 'node:path';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import express, { Router } from 'express';

function singlePageApp(root: string): Router {
  const router = Router();
  // Hashed names. A missing one must be a 404, never the page, or a stale tab runs HTML as script.
  router.use(
    '/assets',
    express.static(path.join(root, 'assets'), {
      immutable: true,
      maxAge: '1y',
      fallthrough: false,
    }),
  );
  router.use(express.static(root, { index: false, redirect: false }));
  router.get('/{*page}', (_req, res) =>
    res.sendFile('index.html', { root, headers: { 'Cache-Control': 'no-cache' } }),
  );
  return router;
}

/** Serves the two built apps from `directory`. */
export function frontEnds(directory: string): Router {
  return Router()
    .use(CONSOLE_PATH, singlePageApp(path.join(directory, 'admin')))
    .use(singlePageApp(path.join(directory, 'learner')));
}
