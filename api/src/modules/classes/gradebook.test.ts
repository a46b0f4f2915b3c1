import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { after, DAY, HOUR, MINUTE } from '../../platform/clock';
import { openClass } from '../../testing/classroom';
import { makeGroup } from '../../testing/factories';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { testApp } from '../../testing/test-app';

const app = testApp();

const learn = async (learner, words) => {
  for (const word of words) await learner.answer(word, word.word).expect(200);
};
const pending = async (learner) =>
  (await learner.get('/study/assignments?pending=true').expect(200)).body.items;

test('groups and their assignments are sorted and found by the name that the reader sees', async () => {
  const room = await openClass(app);
  const groups = [
    await makeGroup(app, { name: 'Ăn uống', translations: { name: { en: 'Food' } } }),
    await makeGroup(app, { name: 'Đi lại' }),
    await makeGroup(app, { name: 'Quần áo', translations: { name: { en: 'Clothes' } } }),
  ];
  for (const group of groups) await room.assign('vocabulary', group);
  const owner = await app.signIn('admin');
  await owner.put(`/admin/vocabulary-groups/${groups[1].id}`, { name: 'Xe cộ' }).expect(200);

  for (const [path, filter] of [
    ['/admin/vocabulary-groups', { id: groups.map(({ id }) => id) }],
    ['/admin/assignments', { classId: room.id }],
  ] as const) {
    const names = async (language: string, order: string, range = [0, 9], q?: string) => {
      const { body } = await owner
        .get(path)
        .query({
          filter: JSON.stringify({ ...filter, q }),
          sort: JSON.stringify(['name', order]),
          range: JSON.stringify(range),
        })
        .set('Accept-Language', language)
        .expect(200);
      return body.map(({ name, translations }) => translations.name[language] ?? name);
    };
    expect(await names('vi', 'ASC')).toEqual(['Ăn uống', 'Quần áo', 'Xe cộ']);
    expect(await names('en', 'ASC')).toEqual(['Clothes', 'Food', 'Xe cộ']);
    expect(await names('en', 'DESC', [1, 2])).toEqual(['Food', 'Clothes']);
    expect(await names('en', 'ASC', [0, 9], 'cloth')).toEqual(['Clothes']);
    expect(await names('vi', 'ASC', [0, 9], 'xe co')).toEqual(['Xe cộ']);
  }
});

test('an assignment is refused with its reason', async () => {
  const [room, group] = [await openClass(app), await makeGroup(app)];
  const fields = async (...what) => Object.keys((await room.set(...what).expect(400)).body.errors);
  expect(await fields('grammar', group)).toEqual(['contentId']);
  expect(await fields('vocabulary', await makeGroup(app, { status: 'draft' }))).toEqual([
    'contentId',
  ]);
  expect(await fields('vocabulary', await makeGroup(app, { language: 'en' }))).toEqual([
    'contentId',
  ]);
  expect(await fields('vocabulary', group, { dueAt: app.now() })).toEqual(['dueAt']);
  expect(await fields('vocabulary', group, { opensAt: after(app.now(), DAY) })).toEqual([
    'opensAt',
  ]);
  const both = await Promise.all([room.set('vocabulary', group), room.set('vocabulary', group)]);
  expect(both.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 400]);

  const { body } = both.find(({ ok }) => ok);
  const address = `/admin/assignments/${body.id}`;
  await room.teacher.put(address, { classId: (await openClass(app)).id }).expect(400);
  await room.teacher.put(room.address, { language: 'en' }).expect(400);
  await room.wait(2 * DAY);
  await room.teacher.put(address, { ...body, note: 'Late is fine' }).expect(200);
});

test('a group is pending until it is learned, stays done when forgotten, and reopens with a new word', async () => {
  const room = await openClass(app);
  const group = await makeGroup(app, { translations: { name: { en: 'Fruit' } } });
  const pupil = await room.pupil();
  await room.assign('vocabulary', group, { note: 'Before Friday' });
  expect((await pupil.get('/notifications')).body.items).toMatchObject([
    { kind: 'assigned', subject: 'At school', translations: { subject: { en: 'Fruit' } } },
  ]);
  await learn(pupil, group.words.slice(0, 2));
  expect(await pending(pupil)).toMatchObject([
    {
      note: 'Before Friday',
      state: 'open',
      work: { status: 'inProgress', score: 2, total: 3, late: false },
    },
  ]);
  await learn(pupil, group.words.slice(2));
  const completedAt = app.now().toISOString();
  await room.wait(2 * DAY);
  await pupil.answer(group.words[0], '몰라').expect(200);
  expect(await pending(pupil)).toEqual([]);
  expect((await room.gradebook()).items[0].work).toMatchObject([
    { score: 3, completedAt, late: false },
  ]);

  const added = { groupId: group.id, word: '물', meanings: { en: 'water' }, partOfSpeech: 'noun' };
  await room.teacher.post('/admin/words', added).expect(201);
  expect(await pending(pupil)).toMatchObject([{ work: { score: 2, total: 4, late: true } }]);

  await room.teacher.delete(`/admin/vocabulary-groups/${group.id}`).expect(200);
  expect(await pending(pupil)).toEqual([]);
  expect((await room.gradebook()).assignments).toMatchObject([
    { name: 'At school', available: false },
  ]);
});

test('the gradebook counts the first attempt since it was set, and who is late or behind', async () => {
  const [room, admin] = [await openClass(app), await app.signIn('admin')];
  const [group, exam] = [await makeGroup(app), await publishExam(app, quiz([1, 3]))];
  const [an, binh, dung] = [await room.pupil(), await room.pupil(), await room.pupil()];
  for (const [{ id }, fullName] of [
    [an, '=An'],
    [binh, 'Bình'],
    [dung, 'Đăng'],
  ])
    await admin.put(`/admin/users/${id}`, { fullName }).expect(200);
  await (await sit(an, exam)).hand([0, 0]);
  app.advance(MINUTE);
  await room.assign('vocabulary', group);
  await room.assign('exam', exam, { dueAt: after(app.now(), DAY + HOUR) });
  await learn(an, group.words);
  await (await sit(an, exam)).hand([1, 0]);
  app.advance(MINUTE);
  await (await sit(an, exam)).hand([0, 0]);
  await learn(binh, group.words.slice(0, 1));
  await room.wait(2 * DAY);
  await (await sit(binh, exam)).hand([0, 1]);
  const newcomer = await room.pupil();

  const { items, assignments } = await room.gradebook('sort=average&order=DESC');
  expect(assignments.map(({ completed }) => completed)).toEqual([1, 2]);
  expect(items).toMatchObject([
    {
      name: '=An',
      completed: 2,
      average: (1 + 3 / 4) / 2,
      work: [{ score: 3 }, { score: 3, late: false }],
    },
    {
      name: 'Bình',
      completed: 1,
      average: (1 / 3 + 1 / 4) / 2,
      work: [{ late: true }, { score: 1, late: true }],
    },
    { name: 'Đăng', completed: 0, average: 0, lastStudiedAt: null },
    { userId: newcomer.id, average: null, work: [{ late: false }, { late: false }] },
  ]);
  const names = async (query: string) =>
    (await room.gradebook(query)).items.map(({ name }) => name);
  expect(await names('only=behind')).toEqual(['Bình', 'Đăng']);
  expect(await names('q=dang')).toEqual(['Đăng']);
  expect(await names('perPage=1&page=2')).toEqual(['Bình']);

  const file = await room.teacher
    .get(`${room.address}/gradebook/export?format=csv`)
    .set('Accept-Language', 'en')
    .expect(200);
  const rows = parse(file.text, { bom: true });
  expect(rows).toHaveLength(5);
  expect([rows[1][0], rows[1][5]]).toEqual(["'=An", '87.5']);
  expect(rows[2].slice(7)).toEqual(['1', '3', 'In progress, late', '1', '4', 'Completed, late']);
});

test('what a class is forgetting ranks by how many miss it, and lets go of what is won back or old', async () => {
  const words = [
    ['쌀', 'rice'],
    ['개', 'dog'],
    ['물', 'water'],
  ].map(([word, en]) => ({ word, meanings: { en } }));
  const [room, group] = [await openClass(app), await makeGroup(app, { words, free: true })];
  const [rice, dog, water] = group.words;
  const [a, b, c] = [await room.pupil(), await room.pupil(), await room.pupil()];
  const outsider = await (await openClass(app)).pupil();
  for (const learner of [a, b]) await learner.answer(rice, '살').expect(200);
  for (let times = 0; times < 4; times++) await c.answer(dog, '게').expect(200);
  await learn(c, [rice, water]);
  await outsider.answer(water, '불').expect(200);

  const forgetting = async () =>
    (await room.teacher.get(`${room.address}/forgetting`).expect(200)).body;
  expect(await forgetting()).toMatchObject({
    learners: 3,
    items: [
      {
        text: '쌀',
        meanings: { en: 'rice' },
        learners: 2,
        met: 3,
        slips: [{ given: '살', learners: 2 }],
      },
      { text: '개', learners: 1, misses: 4 },
    ],
    mistakes: [
      {
        code: 'consonant-strength',
        learners: 2,
        count: 2,
        examples: [{ text: '쌀', given: '살' }],
      },
      { code: 'vowel', learners: 1 },
    ],
  });

  for (let day = 0; day < 2; day++) {
    await room.wait(DAY);
    await learn(c, [dog]);
  }
  expect((await forgetting()).items.map(({ text }) => text)).toEqual(['쌀']);
  await room.wait(15 * DAY);
  expect(await forgetting()).toEqual({ learners: 0, items: [], mistakes: [] });
});

test('a class with a slash in its name keeps all of it in the name of its file', async () => {
  const owner = await app.signIn('teacher');
  const { body } = await owner.post('/admin/classes', { name: 'Class 10/1' }).expect(201);
  await owner
    .get(`/admin/classes/${body.id}/gradebook/export?format=csv`)
    .expect('Content-Disposition', 'attachment; filename="Class 10 1.csv"');
});
