import type { TestApp } from '../test-app';
import { exported, type Maker, readOnly, resource, withId } from './sample';

const ENTRY = { job: 'rankings', expression: '0 6 * * 1', enabled: true };

async function anEntry(app: TestApp) {
  const admin = await app.signIn('admin');
  await app.ctx.background.idle();
  return (await admin.post('/admin/cron', ENTRY).expect(201)).body;
}

async function aRun(app: TestApp) {
  const [{ id }, admin] = [await anEntry(app), await app.signIn('admin')];
  const { body } = await admin.post(`/admin/cron/${id}/run`).expect(201);
  await app.ctx.background.idle();
  return body;
}

export const JOB_SAMPLES: Record<string, Maker> = {
  ...resource('cron', anEntry, () => ({ body: ENTRY })),
  'GET /admin/cron/export': exported,
  'POST /admin/cron/{id}/run': withId(anEntry),
  'GET /admin/cron-preview': () => ({ query: { expression: '0 6 * * 1' } }),
  ...readOnly('cron-runs', aRun),
  'GET /admin/cron-runs/export': exported,
  'POST /study/unsubscribe': async (app) => {
    const { id } = await app.signIn('student');
    return { query: { token: `${id}.${app.ctx.keys.digest('unsubscribe', id)}` } };
  },
};
