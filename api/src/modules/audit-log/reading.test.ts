import { beforeAll, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/clock';
import { nativeDatabase } from '../../platform/database/database';
import { entriesOf, latestLines, reader } from '../../testing/audit-log';
import { exportedRows } from '../../testing/exports';
import { makeGroup } from '../../testing/factories';
import { openShop, transfer } from '../../testing/shop';
import { refusal, testApp } from '../../testing/test-app';
import { recordChange } from '../audit/service';

const app = testApp();

let admin: Awaited<ReturnType<typeof app.signIn>>;
beforeAll(async () => {
  admin = await app.signIn('admin');
  await admin.put('/profile', { fullName: 'Đỗ Thị Mai' }).expect(200);
});

const actionsOf = async (filter: object) =>
  (await entriesOf(admin, filter)).map(({ action, resource }) => `${action} ${resource}`);

test('an entry names who, what and each field, with other records by their names', async () => {
  const [{ words }, other] = [await makeGroup(app), await makeGroup(app, { name: 'At home' })];
  const [{ id }] = words;
  const changes = {
    groupId: other.id,
    partOfSpeech: 'verb',
    meanings: { vi: 'trường', en: 'school' },
  };
  await admin.put(`/admin/words/${id}`, changes).expect(200);
  const [entry] = await entriesOf(admin, { recordId: id });
  expect([reader.actor(entry), reader.record(entry), entry.gone]).toEqual([
    'Đỗ Thị Mai',
    '학교',
    false,
  ]);
  expect(await latestLines(admin, id)).toEqual([
    ['Group', 'At school', 'At home'],
    ['Meaning › Vietnamese', 'trường học', 'trường'],
    ['Part of speech', 'Noun', 'Verb'],
    ['Position', '1', '4'],
  ]);
  await admin.delete(`/admin/words/${id}`).expect(200);
  expect(await entriesOf(admin, { recordId: id })).toMatchObject(
    ['delete', 'update', 'create'].map((action) => ({ action, recordName: '학교', gone: true })),
  );
});

test('it is found by person, kind, action, record, name and old value', async () => {
  const teacher = await app.signIn('teacher');
  const { id, words } = await makeGroup(app, {
    name: 'Mùa đông',
    words: [{ word: '눈', meanings: { en: 'snow' } }],
  });
  await teacher.put(`/admin/words/${words[0].id}`, { meanings: { en: 'eye' } }).expect(200);
  expect(await actionsOf({ actorId: teacher.id })).toEqual(['update words']);
  expect(await actionsOf({ q: teacher.email })).toEqual(['update words']);
  expect(await actionsOf({ q: 'snow' })).toEqual(['update words', 'create words']);
  expect(await actionsOf({ q: 'mua dong', action: 'create' })).toEqual([
    'create vocabulary-groups',
  ]);
  expect(await actionsOf({ recordId: id, resource: 'words' })).toEqual([
    'update words',
    'create words',
  ]);
  expect(await actionsOf({ recordId: id, q: 'eye' })).toEqual(['update words']);
});

test('a change with no actor is told as automatic or as a command', async () => {
  const [shop, learner] = [await openShop(app), await app.signIn('student')];
  const { id, code } = await shop.buy(learner);
  await recordChange(app.ctx, {
    actorId: null,
    action: 'reset',
    resource: 'database',
    recordId: 'all',
  });
  const [reset, ...others] = await entriesOf(admin, { actorId: 'nobody' });
  const paid = others.find(({ resource }) => resource === 'orders');
  expect([reader.actor(reset), reader.actor(paid)]).toEqual(["Operator's command", 'Automatic']);
  expect(paid).toMatchObject({ recordId: id, recordName: code, subject: { id: learner.id } });
});

test('a setting is told field by field, and its secret by name', async () => {
  const put = (value: object) => admin.put('/system-settings/bank_account', { value }).expect(200);
  await put({ accountNumber: '0011', accountName: 'OLD' });
  await put({ accountNumber: '0011', accountName: 'NEW', webhookSecret: 'SECRET-1' });
  const [entry] = await entriesOf(admin, { recordId: 'bank_account' });
  expect([reader.record(entry), reader.secrets(entry), reader.lines(entry)]).toEqual([
    'Bank account',
    ['Webhook secret changed'],
    [{ label: 'Account holder', before: 'OLD', after: 'NEW' }],
  ]);
});

test("the export is in the caller's language and the school's time, and a formula stays text", async () => {
  const { id } = await makeGroup(app, { name: '=SUM(A1)' });
  await admin.put(`/admin/vocabulary-groups/${id}`, { status: 'archived', free: true }).expect(200);
  const query = { filter: JSON.stringify({ recordId: id, actorId: admin.id }) };
  expect(await exportedRows(admin, '/admin/audit-log/export', query, 'vi')).toEqual([
    {
      'Thời gian': '2027-03-01 10:00',
      'Người thực hiện': 'Đỗ Thị Mai',
      'Thao tác': 'Sửa',
      'Loại dữ liệu': 'Nhóm từ vựng',
      'Đối tượng': '=SUM(A1)',
      'Nội dung thay đổi': expect.stringMatching(
        /^Miễn phí.*: Không → Có\nTrạng thái: Đã .* → .*$/,
      ),
      'Mã đối tượng': id,
    },
  ]);
  const { text } = await admin.get('/admin/audit-log/export').query({ ...query, format: 'csv' });
  expect(text).toContain(`"'=SUM(A1)"`);
});

test('an entry that holds a whole record twice is read like any other', async () => {
  const { id } = await makeGroup(app);
  const paper = (last: string) => ({ sections: [{ id, script: 'x'.repeat(5000), name: last }] });
  await nativeDatabase()
    .collection('auditentries')
    .insertOne({
      at: app.now(),
      actorId: admin.id,
      action: 'update',
      resource: 'vocabulary-groups',
      recordId: id,
      before: paper('Old'),
      after: paper('New'),
    });
  expect(await latestLines(admin, id)).toEqual([['Section 1 › Name', 'Old', 'New']]);
  expect((await entriesOf(admin, { recordId: id }))[0].recordName).toBe('At school');
});

test.each(['orders', 'payments', 'audit-log'])(
  'the days of %s end at midnight in Ho Chi Minh City',
  async (name) => {
    // To 23:59 there, on a day with nothing in it.
    const day = new Date(app.now().getTime() + 3 * DAY).toISOString().slice(0, 10);
    app.advance(Date.parse(`${day}T16:59:00Z`) - app.now().getTime());
    const next = new Date(Date.parse(day) + DAY).toISOString().slice(0, 10);
    const shop = await openShop(app);
    const count = async (filter: object) =>
      (
        await shop.admin
          .get(`/admin/${name}`)
          .query({ filter: JSON.stringify(filter) })
          .expect(200)
      ).body.length;
    const sell = async () => transfer(app, await shop.order(await app.signIn('student')));
    await sell();
    const [thatDay, soFar] = [await count({ from: day }), await count({})];
    app.advance(MINUTE);
    await sell();
    const nextDay = (await count({})) - soFar;
    expect(Math.min(thatDay, nextDay)).toBeGreaterThan(0);
    expect([
      await count({ from: day, to: day }),
      await count({ from: next }),
      await count({ to: day }),
      await count({ from: next, to: day }),
    ]).toEqual([thatDay, nextDay, soFar, 0]);
    await shop.admin
      .get(`/admin/${name}`)
      .query({ filter: '{"from":"2027-02-30"}' })
      .expect(refusal('validation_failed'));
  },
);
