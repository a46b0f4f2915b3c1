import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isUnseeded } from '../../platform/database/seed-once';
import { MINUTE } from '../../platform/clock';
import { makeGroup } from '../../testing/factories';
import { PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp({ ALLOW_DATABASE_RESET: 'true' });
const RESET = '/system-settings/reset-database';

test('system-info lists settings and facts, and no address or password', async () => {
  const admin = await app.signIn('admin');
  const { body, text } = await admin.get('/system-settings/system-info').expect(200);
  expect(body.data).toEqual(
    expect.arrayContaining([
      { key: 'app_version', value: '1.0.0' },
      { key: 'node_version', value: process.versions.node },
      { key: 'mail_delivery', value: 'email' },
      { key: 'database_reset_allowed', value: 'true' },
    ]),
  );
  expect(text).not.toMatch(/mongodb:|smtp:/);
});

test('a reset needs the variable and the password, and guesses lock the account', async () => {
  const owner = await app.signIn('superAdmin');
  app.ctx.config.allowDatabaseReset = false;
  await owner.post(RESET, { password: PASSWORD }).expect(refusal('reset_disabled'));
  app.ctx.config.allowDatabaseReset = true;

  const missing = await owner.post(RESET, { runSeeder: true }).expect(400);
  expect(missing.body.errors).toEqual({ password: 'This field is required.' });
  for (let guess = 0; guess < 5; guess += 1) {
    const { body } = await owner.post(RESET, { password: 'guess' }).expect(400);
    expect(body.errors).toEqual({ password: 'The password is not correct.' });
  }
  await owner.post(RESET, { password: PASSWORD }).expect(refusal('account_locked'));
  expect(await readdir(app.ctx.config.dataDir)).not.toContain('backups');
});

test('a reset backs up, erases all but the caller, seeds, and is audited', async () => {
  const [owner, other] = [await app.signIn('superAdmin'), await app.signIn('superAdmin')];
  await makeGroup(app, { name: 'Before the reset' });
  const { body } = await owner.post(RESET, { password: PASSWORD }).expect(200);

  const backup = await readFile(path.join(app.ctx.config.dataDir, 'backups', body.backup));
  expect(gunzipSync(backup).toString()).toContain('Before the reset');
  expect((await owner.get('/admin/users')).body.map(({ id }) => id)).toEqual([owner.id]);
  await owner.get('/admin/words').expect(200, []);
  await other.get('/auth/user-info').expect(401);
  expect((await owner.get('/system-settings')).body).toContainEqual({
    key: 'app_name',
    value: 'Seeded',
  });
  expect(await app.rows('auditentries')).toMatchObject([{ action: 'reset', actorId: owner.id }]);
});

test('without the seeder the school stays empty, at the next start too', async () => {
  app.advance(MINUTE);
  const owner = await app.signIn('superAdmin');
  await owner.post(RESET, { password: PASSWORD, runSeeder: false }).expect(200);
  expect(await app.rows('settings')).toEqual([]);
  expect(await isUnseeded()).toBe(false);
});
