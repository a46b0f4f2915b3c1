import { beforeEach, describe, expect, test } from 'vitest';
import { SECOND } from '../../platform/clock';
import { makeGroup } from '../../testing/factories';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';
import { forgetSettings, readSettings, writeSetting } from './service';

const app = testApp();
let admin;
beforeEach(async () => {
  await app.erase('settings');
  forgetSettings(app.ctx);
  admin = await app.signIn('admin');
});

const put = (key: string, value: unknown) => admin.put(`/system-settings/${key}`, { key, value });
const byKey = (list) => Object.fromEntries(list.map(({ key, value }) => [key, value]));
const seenBy = async (client) => byKey((await client.get('/system-settings').expect(200)).body);

test('a new school has the specified defaults', async () => {
  expect(await seenBy(app.anonymous)).toMatchObject({
    app_name: '',
    app_version: '1.0.0',
    maintenance_mode: 'false',
    max_login_attempts: '5',
    session_timeout: '3600',
    default_language: 'vi',
    timezone: 'Asia/Ho_Chi_Minh',
    feature_flags: '{}',
    contact_info: '{}',
  });
});

test.each([
  ['contact_phone', '0912345678', '0912345678'],
  ['app_name', '2024', '2024'],
  ['max_login_attempts', '7', '7'],
  ['max_login_attempts', 7, '7'],
  ['system_config', '{ "primaryColor": "#123" }', '{"primaryColor":"#123"}'],
  ['system_config', { primaryColor: '#123' }, '{"primaryColor":"#123"}'],
])('%s takes %j', async (key, given, value) => {
  await put(key, given).expect(200, { key, value });
  expect((await seenBy(app.anonymous))[key]).toBe(value);
});

test.each([
  ['max_login_attempts', 0, 'value'],
  ['maintenance_mode', 'yes', 'value'],
  ['timezone', 'Mars/Olympus', 'value'],
  ['default_language', 'fr', 'value'],
  ['contact_info', '{broken', 'value'],
  ['contact_info', { email: 'nobody' }, 'value.email'],
  ['system_config', { primaryColor: 'red;}' }, 'value.primaryColor'],
  ['system_config', { favicon: 'javascript:alert(1)' }, 'value.favicon'],
  ['social_links', { blog: 'javascript:alert(1)' }, 'value.blog'],
  ['stripe_config', { secret_key: 'mistyped' }, 'value'],
  ['own_note', 'x'.repeat(10_001), 'value'],
])('%s refuses a value that does not fit (%#)', async (key, value, field) => {
  const { body } = await put(key, value).expect(refusal('validation_failed'));
  expect(Object.keys(body.errors)).toEqual([field]);
  expect(await app.rows('settings')).toEqual([]);
});

test("a school's own setting is made once, and only admins see it", async () => {
  const setting = { key: 'own_note', value: 'private' };
  await admin.post('/system-settings', setting).expect(201, setting);
  await admin.post('/system-settings', setting).expect(refusal('setting_exists'));
  await admin.put('/system-settings/app_name', setting).expect(refusal('validation_failed'));
  expect((await seenBy(admin)).own_note).toBe('private');
  expect(await seenBy(await app.signIn('teacher'))).not.toHaveProperty('own_note');
});

test('an account number and a phone are taken as a bank shows them', async () => {
  await put('bank_account', { accountNumber: ' 1903 5555.0000-11' }).expect(200);
  await put('momo_account', { phone: '+84 912 345 678' }).expect(200);
  expect(await seenBy(app.anonymous)).toMatchObject({
    bank_account: '{"accountNumber":"19035555000011"}',
    momo_account: '{"phone":"0912345678"}',
  });
});

describe('secrets', () => {
  const ACCOUNTS = {
    bank_account: { accountNumber: '0011', webhookSecret: 'SECRET-1' },
    momo_account: {
      phone: '0912345678',
      partnerCode: 'P',
      accessKey: 'SECRET-2',
      secretKey: 'SECRET-3',
    },
    stripe_config: { secretKey: 'SECRET-4', webhookSecret: 'SECRET-5' },
  };

  test('are in no answer, no stored row and no audit entry', async () => {
    const seen = [];
    for (const [key, value] of Object.entries(ACCOUNTS)) {
      seen.push((await put(key, JSON.stringify(value)).expect(200)).body);
    }
    seen.push(await seenBy(admin), (await admin.get('/system-settings/system-info')).body);
    seen.push(await app.rows('settings'), await app.rows('auditentries'));
    expect(JSON.stringify(seen)).not.toContain('SECRET-');
    expect(await seenBy(app.anonymous)).toMatchObject({
      bank_account: '{"accountNumber":"0011"}',
      momo_account: '{"phone":"0912345678"}',
      stripe_config: '{}',
    });
  });

  test('are kept when a form leaves them out, and the audit names the ones that change', async () => {
    await put('momo_account', ACCOUNTS.momo_account).expect(200);
    await put('momo_account', { phone: '0812345678', secretKey: 'new' }).expect(200);
    const [{ sealedSecrets }] = await app.rows('settings');
    expect(JSON.parse(app.ctx.keys.open(sealedSecrets))).toEqual({
      accessKey: 'SECRET-2',
      secretKey: 'new',
    });
    expect((await app.rows('auditentries')).at(-1).secretsChanged).toEqual(['secretKey']);
  });
});

test('a change made by another process is seen within a second', async () => {
  await readSettings(app.ctx);
  await writeSetting(app.ctx, 'app_name', 'Elsewhere');
  app.advance(SECOND);
  expect((await readSettings(app.ctx)).app_name).toBe('Elsewhere');
});

test('a read that a change overtakes is not kept', async () => {
  forgetSettings(app.ctx);
  const overtaken = readSettings(app.ctx);
  forgetSettings(app.ctx);
  await overtaken;
  await writeSetting(app.ctx, 'app_name', 'Newer');
  expect((await readSettings(app.ctx)).app_name).toBe('Newer');
});

test('maintenance turns learners away at once, while staff and logging in go on', async () => {
  const [student, teacher] = [await app.signIn('student'), await app.signIn('teacher')];
  const group = `/vocabulary-groups/${(await makeGroup(app, { free: true })).id}`;
  await put('maintenance_mode', true).expect(200);

  await student.get(group).expect(refusal('maintenance'));
  await app.anonymous.get('/vocabulary-groups').expect(refusal('maintenance'));
  await app.anonymous
    .post('/auth/send-registration-otp', { email: newEmail(), password: PASSWORD })
    .expect(refusal('maintenance'));
  await teacher.get(group).expect(200);
  await app.anonymous.post('/auth/login', { email: teacher.email, password: PASSWORD }).expect(200);
  for (const path of ['/health', '/system-settings', '/auth/user-info']) {
    await student.get(path).expect(200);
  }

  await put('maintenance_mode', 'false').expect(200);
  await student.get(group).expect(200);
});
