import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeCourse, makeGrammarGroup, makeGroup, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];
const lesson = (title: string) => ({ kind: 'lesson', title, body: 'Text' });
const read = async (who, path = '') => (await who.get(`/progress${path}`).expect(200)).body;
const finish = (who, course, at = 0) =>
  who.put(`/courses/${course.id}/lessons/${course.units[0].steps[at].id}/completion`).expect(200);
const hanoiDay = (time: string | Date) =>
  new Date(new Date(time).getTime() + 7 * HOUR).toISOString().slice(0, 10);

test('the overview counts what happened, on the days of Hanoi', async () => {
  const [group, grammar] = [await makeGroup(app), await makeGrammarGroup(app)];
  const [school, friend, eat] = group.words;
  const learner = await newLearner(app);
  await learner.answer(school, '학꾜').expect(200);
  await learner.answer(friend, '찬구').expect(200);
  await learner.answer(eat, '막다').expect(200);
  // One in the morning there, and still the first of March in UTC.
  app.advance(15 * HOUR);
  await learner.answer(school, '학교').expect(200);
  app.advance(SECOND);
  await learner.answer(school, '학교').expect(200);
  const { body: point } = await learner
    .answer(grammar.points[1], '먹을 수 있어요', { exercise: 'cloze' })
    .expect(200);

  const overview = await read(learner);
  expect(overview).toMatchObject({
    today: '2027-03-02',
    streak: 2,
    known: { vocabulary: 1, grammar: 1 },
    calendar: [
      { day: '2027-03-01', items: 3 },
      { day: '2027-03-02', items: 2 },
    ],
    mistakes: [
      { code: 'vowel', count: 2 },
      { code: 'spelled-as-heard', count: 1 },
    ],
  });
  const dueDays = [...(await learner.progress(group)).cards, point].map(({ dueAt }) =>
    hanoiDay(dueAt),
  );
  expect(overview.forecast).toEqual(
    [2, 3, 4, 5, 6, 7, 8]
      .map((date) => `2027-03-0${date}`)
      .map((day) => ({ day, due: dueDays.filter((due) => due === day).length })),
  );
  expect(overview.forecast[0].due).toBe(2);

  const stranger = await newLearner(app);
  expect(await read(stranger)).toMatchObject({
    streak: 0,
    known: { vocabulary: 0, grammar: 0 },
    calendar: [],
    mistakes: [],
  });
  expect(await read(stranger, '/activities')).toEqual({ items: [], total: 0 });
});

test('after a plan ends the history stays, and only free items wait for review', async () => {
  const [paid, free] = [await makeGroup(app), await makeGroup(app, { free: true })];
  const learner = await newLearner(app);
  await learner
    .answer(paid.words[0], '학교', { run: { id: randomUUID(), mode: 'test', size: 1 } })
    .expect(200);
  await learner.answer(free.words[0], '학꾜').expect(200);
  const history = [await read(learner, '/activities'), await read(learner, '/tests')];
  expect(history.map(({ total }) => total)).toEqual([2, 1]);

  app.advance(20 * DAY);
  expect([await read(learner, '/activities'), await read(learner, '/tests')]).toEqual(history);
  const overview = await read(learner);
  expect(overview).toMatchObject({ streak: 0, known: { vocabulary: 1 }, calendar: [{ items: 2 }] });
  expect(overview.forecast.map(({ due }) => due)).toEqual([1, 0, 0, 0, 0, 0, 0]);
});

test('a mistake is counted for thirty days', async () => {
  const group = await makeGroup(app);
  const learner = await newLearner(app);
  const answeredAt = new Date(app.now().getTime() - 5 * DAY).toISOString();
  await learner.answer(group.words[0], '학꾜', { answeredAt }).expect(200);
  app.advance(24 * DAY);
  expect((await read(learner)).mistakes).toHaveLength(1);
  app.advance(DAY);
  expect((await read(learner)).mistakes).toEqual([]);
});

test('a test shows its first verdicts and its time, without the pauses', async () => {
  const group = await makeGroup(app);
  const learner = await newLearner(app);
  const [whole, begun] = [0, 1].map(() => ({ id: randomUUID(), mode: 'test', size: 3 }));
  for (const [at, given, wait] of [
    [0, '학교', 0],
    [1, '바다', 10],
    [1, '친구', 5],
    [2, '먹다', 20],
  ] as const) {
    app.advance(wait * SECOND);
    await learner.answer(group.words[at], given, { run: whole }).expect(200);
  }
  app.advance(HOUR);
  await learner.answer(group.words[0], '바다', { run: begun }).expect(200);

  const date = app.now().toISOString();
  expect((await read(learner, '/tests')).items).toMatchObject([
    { id: begun.id, date, status: 'inProgress', done: 1, total: 3, correct: 0, seconds: null },
    { id: whole.id, groupId: group.id, status: 'completed', done: 3, correct: 2, seconds: 35 },
  ]);
  expect(await read(learner, '/tests?perPage=1&page=2')).toMatchObject({
    items: [{ id: whole.id }],
    total: 2,
  });
  expect((await read(learner, '/activities')).items).toMatchObject([
    { id: group.id, date, status: 'inProgress', done: 2, total: 3, seconds: 35 },
  ]);
});

test('groups and lessons page as one list, whatever the size of a page', async () => {
  const kinds = 'G G L G G G L L G G'.split(' ');
  const course = await makeCourse(
    app,
    kinds.map((_, at) => lesson(`Step ${at}`)),
  );
  const learner = await newLearner(app);
  for (const [at, kind] of kinds.entries()) {
    app.advance(SECOND);
    if (kind === 'L') await finish(learner, course, at);
    else {
      const [word] = (await makeGroup(app, { name: `Step ${at}`, words: someWords(1) })).words;
      await learner.answer(word, word.word).expect(200);
    }
  }
  for (const perPage of [1, 3, 4, 10]) {
    const names = [];
    for (let page = 1; page <= kinds.length / perPage + 2; page++) {
      const { items, total } = await read(learner, `/activities?page=${page}&perPage=${perPage}`);
      expect(total).toBe(kinds.length);
      names.push(...items.map(({ name }) => name));
    }
    expect(names).toEqual(kinds.map((_, at) => `Step ${at}`).toReversed());
  }
});

test('history follows a change of name, and outlives what is deleted', async () => {
  const [group, course] = [await makeGroup(app), await makeCourse(app, [lesson('Hangul')])];
  const [learner, teacher] = [await newLearner(app), await app.signIn('teacher')];
  const run = { id: randomUUID(), mode: 'test', size: 2 };
  for (const word of group.words.slice(0, 2))
    await learner.answer(word, word.word, { run }).expect(200);
  await finish(learner, course);

  await teacher.put(`/admin/vocabulary-groups/${group.id}`, { name: 'In class' }).expect(200);
  await teacher.delete(`/admin/words/${group.words[0].id}`).expect(200);
  expect((await read(learner, '/activities')).items).toMatchObject([
    { name: 'In class', available: true, done: 1, total: 2 },
    { name: 'Hangul', available: true, courseId: course.id, status: 'completed' },
  ]);

  await teacher.delete(`/admin/vocabulary-groups/${group.id}`).expect(200);
  await teacher.delete(`/admin/courses/${course.id}`).expect(200);
  expect((await read(learner, '/activities')).items).toMatchObject([
    { name: 'At school', available: false, done: 1 },
    { name: 'Hangul', available: false },
  ]);
  expect((await read(learner, '/tests')).items).toMatchObject([
    { name: 'At school', available: false, correct: 2, total: 2 },
  ]);
  const overview = await read(learner);
  expect(overview).toMatchObject({ streak: 1, known: { vocabulary: 0 }, calendar: [{ items: 2 }] });
  expect(overview.forecast.filter(({ due }) => due > 0)).toEqual([]);
});
