import { beforeEach, describe, expect, test } from 'vitest';
import { DAY } from '../../platform/clock';
import { makeGroup } from '../../testing/factories';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let teacher;
beforeEach(async () => {
  await app.erase('vocabularygroups');
  teacher = await app.signIn('teacher');
});

const listed = async (client, query = {}) =>
  (await client.get('/vocabulary-groups').query(query).expect(200)).body;
const recordOf = async (id: string) => (await teacher.get(`/admin/vocabulary-groups/${id}`)).body;

describe('publishing', () => {
  const form = { name: 'Empty', language: 'ko', level: 'beginner' };

  test('a new group is a paid draft, and needs a word to be published', async () => {
    const published = { status: 'published' };
    await teacher
      .post('/admin/vocabulary-groups', { ...form, ...published })
      .expect(refusal('group_empty'));
    const { body } = await teacher.post('/admin/vocabulary-groups', form).expect(201);
    expect(body).toMatchObject({ status: 'draft', free: false, itemCount: 0 });
    await teacher
      .put(`/admin/vocabulary-groups/${body.id}`, { ...published, itemCount: 5 })
      .expect(refusal('group_empty'));
  });

  test.each(['draft', 'archived'])('a %s group does not exist for learners', async (status) => {
    const { id } = await makeGroup(app, { status, free: true });
    const student = await app.signIn('student', { trial: true });
    expect(await listed(student, { status })).toEqual({ items: [], total: 0 });
    await student.get(`/vocabulary-groups/${id}`).expect(refusal('not_found'));
    await student.get(`/vocabulary-groups/${id}/summary`).expect(refusal('not_found'));
    await teacher.get(`/vocabulary-groups/${id}`).expect(200);
  });

  test('a group that loses its last word goes back to being a draft', async () => {
    const { id, words } = await makeGroup(app);
    await Promise.all(words.map((word) => teacher.delete(`/admin/words/${word.id}`).expect(200)));
    expect(await recordOf(id)).toMatchObject({ status: 'draft', itemCount: 0 });
  });
});

describe('paid content', () => {
  test('opens to a subscription in its language, until the instant that ends', async () => {
    const [korean, english] = [await makeGroup(app), await makeGroup(app, { language: 'en' })];
    const student = await app.signIn('student', { trial: true });
    const open = ({ id }) => student.get(`/vocabulary-groups/${id}`);
    expect((await listed(student)).items.map(({ locked }) => locked)).toEqual([false, true]);
    await open(english).expect(refusal('subscription_required'));

    app.advance(7 * DAY - 1);
    const { body } = await open(korean).expect(200);
    expect(body.words.map(({ word }) => word)).toEqual(['학교', '친구', '먹다']);
    app.advance(1);
    await open(korean).expect(refusal('subscription_required'));
    expect((await student.get('/auth/user-info')).body.subscription.status).toBe('expired');
  });

  test('is listed for anyone without its words, while a free group needs no plan', async () => {
    const [paid, free] = [await makeGroup(app), await makeGroup(app, { free: true })];
    const list = await listed(app.anonymous);
    expect(list.items).toMatchObject([
      { locked: true, itemCount: 3 },
      { locked: false, itemCount: 3 },
    ]);
    expect(JSON.stringify(list)).not.toContain('학교');
    const student = await app.signIn('student');
    await student.get(`/vocabulary-groups/${free.id}`).expect(200);
    await student.get(`/vocabulary-groups/${paid.id}`).expect(402);
  });
});

test('the public list pages, filters and searches translations', async () => {
  await makeGroup(app, { name: 'First' });
  await makeGroup(app, { name: 'Second', level: 'advanced' });
  await makeGroup(app, { name: 'Third', translations: { name: { vi: 'Đường phố' } } });
  expect(await listed(app.anonymous, { page: 2, perPage: 2 })).toMatchObject({
    items: [{ name: 'Third' }],
    total: 3,
  });
  expect((await listed(app.anonymous, { level: 'advanced' })).items).toMatchObject([
    { name: 'Second' },
  ]);
  expect((await listed(app.anonymous, { q: 'duong' })).items).toMatchObject([{ name: 'Third' }]);
  for (const query of ['page=0', 'page=1.5', 'page=1e30', 'perPage=101', 'perPage=-1']) {
    await app.anonymous.get(`/vocabulary-groups?${query}`).expect(refusal('validation_failed'));
  }
});

describe('words', () => {
  const word = { word: '물', meanings: { vi: 'nước' }, partOfSpeech: 'noun' };

  test('added at once each get a place of their own, and are all counted', async () => {
    const { id } = await makeGroup(app);
    const added = await Promise.all(
      [1, 2, 3, 4].map(() => teacher.post('/admin/words', { ...word, groupId: id }).expect(201)),
    );
    expect(new Set(added.map(({ body }) => body.position))).toEqual(new Set([4, 5, 6, 7]));
    expect((await recordOf(id)).itemCount).toBe(7);
  });

  test('move to the end of another group, and go when their group does', async () => {
    const [from, to] = [await makeGroup(app), await makeGroup(app)];
    const path = `/admin/words/${from.words[0].id}`;
    expect((await teacher.put(path, { groupId: to.id })).body.position).toBe(4);
    expect([await recordOf(from.id), await recordOf(to.id)]).toMatchObject([
      { itemCount: 2 },
      { itemCount: 4 },
    ]);
    await teacher.delete(`/admin/vocabulary-groups/${to.id}`).expect(200);
    await teacher.get(path).expect(404);
  });

  test('are stored composed and trimmed, and markup stays text', async () => {
    const { words } = await makeGroup(app, {
      words: [{ word: ' 학교 '.normalize('NFD'), meanings: { vi: '$word <b>', en: '' } }],
    });
    expect([words[0].word, words[0].meanings]).toEqual(['학교', { vi: '$word <b>' }]);
  });

  test.each([
    ['groupId', '0'.repeat(24), 'This no longer exists. Choose another.'],
    ['meanings', { vi: ' ' }, 'Give a meaning in at least one language.'],
    ['word', '가'.repeat(51), 'Use at most 50 characters.'],
    ['word', 'a\u0000b', 'Remove the invisible control characters.'],
    ['word', null, 'This field is required.'],
  ])('with a bad %s are refused in words (%#)', async (field, value, message) => {
    const { id } = await makeGroup(app);
    const { body } = await teacher.post('/admin/words', { ...word, groupId: id, [field]: value });
    expect(body.errors).toEqual({ [field]: message });
    expect((await recordOf(id)).itemCount).toBe(3);
  });
});
