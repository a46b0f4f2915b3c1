import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { archiveName } from '@hangil/shared/backups/names';
import { writeArchive } from '../../platform/database/archive-writer';
import type { TestApp } from '../test-app';
import { bare, type Maker } from './sample';

/** One with no records, which is quick to write. */
export async function placeArchive({ ctx }: TestApp, name: string, keys = ctx.keys) {
  await mkdir(ctx.config.backupDir, { recursive: true });
  await writeArchive(path.join(ctx.config.backupDir, name), keys, []);
  return name;
}

const anArchive = (app: TestApp) => placeArchive(app, archiveName('nightly', app.now()));

export const BACKUP_SAMPLES: Record<string, Maker> = {
  'GET /admin/backups': bare,
  'POST /admin/backups': async (app) => {
    await app.ctx.background.idle();
    return {};
  },
  'POST /admin/backups/{name}/link': async (app) => ({ params: { name: await anArchive(app) } }),
  'GET /backups/{name}': async (app) => {
    const [name, owner] = [await anArchive(app), await app.signIn('superAdmin')];
    const { body } = await owner.post(`/admin/backups/${name}/link`).expect(200);
    return { params: { name }, query: { pass: body.url.split('pass=')[1] } };
  },
};
