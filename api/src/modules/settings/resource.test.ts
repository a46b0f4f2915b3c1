import { beforeEach, expect, test } from 'vitest';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let admin;
beforeEach(async () => {
  await app.erase('settings');
  admin = await app.signIn('admin');
});

const asQuery = (query: object) =>
  Object.fromEntries(Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]));
const list = (query: object) => admin.get('/admin/settings').query(asQuery(query)).expect(200);
const keys = async (query: object) => (await list(query)).body.map(({ id }) => id);

test('the list has a row for each key, defaults included, sorted and paged', async () => {
  const all = (await admin.get('/system-settings')).body.map(({ key }) => key).toSorted();
  const { body, headers } = await list({ range: [1, 2], sort: ['key', 'ASC'] });
  expect(headers['content-range']).toBe(`settings 1-2/${all.length}`);
  expect(body.map(({ id }) => id)).toEqual(all.slice(1, 3));
  expect(body[0]).toEqual({
    id: 'app_version',
    key: 'app_version',
    value: '1.0.0',
    known: true,
    stored: false,
  });
  expect(await keys({ range: [0, 0], sort: ['value', 'DESC'] })).toEqual(['default_language']);
});

test('it is searched by key and value, and filtered', async () => {
  await app.setting('app_name', 'Trường Hàn ngữ');
  await app.setting('own_note', '=1+1');
  expect(await keys({ filter: { q: 'truong' } })).toEqual(['app_name']);
  expect(await keys({ filter: { q: 'contact_p' } })).toEqual(['contact_phone']);
  expect(await keys({ filter: { known: false } })).toEqual(['own_note']);
  expect(await keys({ filter: { stored: true } })).toEqual(['app_name', 'own_note']);
  expect(await keys({ filter: { id: ['timezone', 'smtp'] } })).toEqual(['smtp', 'timezone']);
});

test('the export holds the matching rows, without the bytes of a favicon', async () => {
  await app.setting('system_config', { favicon: `data:image/png;base64,${'A'.repeat(40_000)}` });
  await app.setting('app_version', '2.0');
  const query = { ...asQuery({ filter: { stored: true } }), format: 'csv' };
  const { text } = await admin.get('/admin/settings/export').query(query).expect(200);
  expect(text.trim().split(/\r?\n/).slice(1)).toEqual([
    '"app_version","2.0","Saved"',
    '"system_config","{""favicon"":""data:image/…""}","Saved"',
  ]);
});

test('a setting is changed, returned to its default, and audited', async () => {
  const path = '/admin/settings/max_login_attempts';
  const record = (await admin.get(path).expect(200)).body;
  await admin.put(path, { ...record, value: '0' }).expect(refusal('validation_failed'));
  await admin.put(path, { value: 7 }).expect(200, { ...record, value: '7', stored: true });
  await admin.delete(path).expect(200);
  await admin.get(path).expect(200, record);
  expect(await app.rows('auditentries', { recordId: record.id })).toMatchObject([
    { action: 'update', actorId: admin.id, after: { value: '7' } },
    { action: 'delete', before: { value: '7' } },
  ]);
});

test("a school's own key is made, and is gone once deleted", async () => {
  await admin.post('/admin/settings', { key: 'own_note', value: 'a' }).expect(201);
  await admin.delete('/admin/settings/own_note').expect(200);
  await admin.get('/admin/settings/own_note').expect(refusal('not_found'));
  await admin.put('/admin/settings/own_note', { value: 'b' }).expect(refusal('not_found'));
});
