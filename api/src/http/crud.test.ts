import { beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../platform/clock';
import { nativeDatabase } from '../platform/database/database';
import { makeGroup } from '../testing/factories';
import { refusal, testApp } from '../testing/test-app';

const app = testApp();
let group;
beforeAll(async () => {
  const words = Array.from({ length: 30 }, (_, at) => ({
    word: `말 ${at + 1}`,
    meanings: { en: `word ${at + 1}` },
  }));
  group = await makeGroup(app, { words });
});

async function list(query: Record<string, unknown>, headers = {}) {
  const asJson = Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]);
  const teacher = await app.signIn('teacher');
  return teacher.get('/admin/words').query(Object.fromEntries(asJson)).set(headers);
}

describe('a list', () => {
  test.each([
    [[0, 1], 'words 0-1/30', [30, 29]],
    [[29, 99], 'words 29-29/30', [1]],
    [[30, 39], 'words */30', []],
    [[Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER], 'words */30', []],
  ])('of range %j says %s, whatever the Range header', async (range, span, positions) => {
    const query = { range, sort: ['position', 'DESC'], filter: { groupId: group.id } };
    const { status, headers, body } = await list(query, { Range: `words=${range.join('-')}` });
    expect([status, headers['content-range']]).toEqual([200, span]);
    expect(body.map(({ position }) => position)).toEqual(positions);
  });

  test('for getMany is not cut to a page', async () => {
    const id = group.words.slice(1).map((word) => word.id);
    expect((await list({ filter: { id } })).body.map((word) => word.id)).toEqual(id);
    expect((await list({ filter: { id: id[0] } })).body).toHaveLength(1);
    expect((await list({ filter: { id: [] } })).body).toEqual([]);
  });

  test('sorted by equal values neither repeats nor skips a row', async () => {
    const ids = [];
    for (const first of [0, 10, 20]) {
      const { body } = await list({ range: [first, first + 9], sort: ['partOfSpeech', 'ASC'] });
      ids.push(...body.map(({ id }) => id));
    }
    expect(ids).toEqual(group.words.map(({ id }) => id));
  });

  test('sorts text as a reader would', async () => {
    const sorted = ['ăn', 'Bài 2', 'bài 10', 'đi', 'Em'];
    const words = sorted.toReversed().map((word) => ({ word, meanings: { en: 'x' } }));
    const { id } = await makeGroup(app, { words });
    const { body } = await list({ filter: { groupId: id }, sort: ['word', 'ASC'] });
    expect(body.map(({ word }) => word)).toEqual(sorted);
  });

  test.each([
    [{ filter: { groupId: { $ne: null } } }, 'filter.groupId'],
    [{ filter: { q: { $regex: '.' } } }, 'filter.q'],
    [{ filter: { id: [{ $ne: null }] } }, 'filter.id'],
    [{ filter: { $where: '1' } }, 'filter'],
    [{ filter: { searchKey: 'a' } }, 'filter'],
    [{ filter: null }, 'filter'],
    [{ filter: [] }, 'filter'],
    [{ range: [5, 1] }, 'range'],
    [{ range: [-1, 1] }, 'range.0'],
    [{ range: [0, 1e30] }, 'range.1'],
    [{ sort: ['searchKey', 'ASC'] }, 'sort.0'],
    [{ sort: ['word', { $meta: 'textScore' }] }, 'sort.1'],
  ])('refuses %j and names %s', async (query, field) => {
    const response = await list(query);
    refusal('validation_failed')(response);
    expect(Object.keys(response.body.errors)).toEqual([field]);
  });
});

describe('an update', () => {
  test.each(['users', 'vocabulary-groups', 'words'])(
    'of a whole record of %s changes nothing that the server owns',
    async (name) => {
      const owner = await app.signIn('superAdmin');
      const [record] = (await owner.get(`/admin/${name}`)).body;
      const owned = { id: '0'.repeat(24), createdAt: '2000-01-01', position: 99, itemCount: 99 };
      app.advance(MINUTE);
      await owner
        .put(`/admin/${name}/${record.id}`, { ...record, ...owned, passwordHash: 'x' })
        .expect(200, { ...record, updatedAt: app.now().toISOString() });
    },
  );

  test('of some fields keeps the others, and null or an omitted language clears', async () => {
    const word = { word: '물', meanings: { vi: 'nước', en: 'water' }, pronunciation: 'mul' };
    const { words } = await makeGroup(app, { words: [{ ...word, example: '물 주세요' }] });
    const teacher = await app.signIn('teacher');
    const changes = { meanings: { vi: 'nước' }, example: null };
    await teacher
      .put(`/admin/words/${words[0].id}`, changes)
      .expect(200, { ...words[0], ...changes, example: '' });
  });
});

describe('the audit trail', () => {
  test('has who changed what and when, with only the fields that differ', async () => {
    const teacher = await app.signIn('teacher');
    const form = { name: 'Before', language: 'ko', level: 'beginner' };
    const { id } = (await teacher.post('/admin/vocabulary-groups', form)).body;
    await teacher.put(`/admin/vocabulary-groups/${id}`, { ...form, name: 'After' }).expect(200);
    await teacher.put(`/admin/vocabulary-groups/${id}`, { status: 'published' }).expect(400);
    await teacher.delete(`/admin/vocabulary-groups/${id}`).expect(200);

    const by = { actorId: teacher.id, resource: 'vocabulary-groups', at: app.now() };
    const trail = await app.rows('auditentries', { recordId: id });
    expect(trail).toMatchObject([
      { ...by, action: 'create', after: form },
      { ...by, action: 'update' },
      { ...by, action: 'delete', before: { name: 'After' } },
    ]);
    expect([trail[1].before, trail[1].after]).toEqual([{ name: 'Before' }, { name: 'After' }]);
  });

  test('says that a password was changed, and not to what', async () => {
    const [admin, { id }] = [await app.signIn('admin'), await app.signIn('student')];
    await admin.put(`/admin/users/${id}`, { role: 'student', password: 'Changed-1234' });
    const trail = await app.rows('auditentries', { recordId: id });
    expect(trail).toMatchObject([{ secretsChanged: ['password'] }]);
    expect(JSON.stringify(trail)).not.toMatch(/Changed-1234|argon/);
  });

  test('cannot be skipped: a change whose entry fails is undone', async () => {
    const teacher = await app.signIn('teacher');
    const path = `/admin/words/${group.words[0].id}`;
    app.ctx.log.level = 'silent';
    await nativeDatabase().command({ collMod: 'auditentries', validator: { action: 'never' } });
    const { text } = await teacher.put(path, { word: '바뀜' }).expect(refusal('server_error'));
    await nativeDatabase().command({ collMod: 'auditentries', validator: {} });
    expect(text).not.toMatch(/validation|Mongo/);
    expect((await teacher.get(path)).body.word).toBe('말 1');
  });
});
