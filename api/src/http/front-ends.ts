import path from 'node:path';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import express, { Router } from 'express';
import { assets } from './assets';

function singlePageApp(root: string): Router {
  const router = Router();
  router.use('/assets', assets(path.join(root, 'assets')));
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
