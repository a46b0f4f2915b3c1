import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../platform/clock';
import { makeGrammarGroup, makeGroup, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
let group, grammar;
beforeAll(async () => {
  group = await makeGroup(app, { free: true, words: someWords(40) });
  grammar = await makeGrammarGroup(app, { free: true });
});

const idsOf = (items) => items.map(({ id }) => id);

describe('the streak', () => {
  const moveTo = (time: string) => app.advance(Date.parse(time) - app.now().getTime());

  test('is two after Monday 20:00 and Tuesday 06:00 in Hanoi, which share a day in UTC', async () => {
    moveTo('2027-03-08T20:00:00+07:00');
    const learner = await newLearner(app);
    await learner.rate(group.words[0]);
    moveTo('2027-03-09T06:00:00+07:00');
    expect(await learner.today()).toMatchObject({ day: '2027-03-09', streak: 1, studied: 0 });
    await learner.rate(group.words[1]);
    expect(await learner.today()).toMatchObject({ streak: 2, studied: 1 });
    moveTo('2027-03-10T23:59:00+07:00');
    expect((await learner.today()).streak).toBe(2);
    moveTo('2027-03-11T00:00:00+07:00');
    expect((await learner.today()).streak).toBe(0);
  });

  test("is cut in the learner's own time zone", async () => {
    moveTo('2027-03-15T21:30:00+07:00');
    const [hanoi, seoul] = [await newLearner(app), await newLearner(app)];
    await seoul.put('/study/preferences', { timeZone: 'Asia/Seoul' }).expect(200);
    for (const word of group.words.slice(0, 2)) {
      await hanoi.rate(word);
      await seoul.rate(word);
      app.advance(HOUR);
    }
    expect([(await hanoi.today()).streak, (await seoul.today()).streak]).toEqual([1, 2]);
  });

  test('is mended by an answer that was given offline yesterday', async () => {
    const learner = await newLearner(app);
    await learner.rate(group.words[0]);
    app.advance(DAY);
    const answeredAt = app.now().toISOString();
    app.advance(DAY);
    await learner.rate(group.words[1]);
    expect((await learner.today()).streak).toBe(1);
    await learner.rate(group.words[2], 'good', { answeredAt });
    expect((await learner.today()).streak).toBe(3);
  });
});

test('what is due mixes groups and kinds, longest overdue first, and leaves once answered', async () => {
  const learner = await newLearner(app);
  const [word, point, easy] = [group.words[0], grammar.points[0], group.words[1]];
  await learner.rate(word, 'good');
  await learner.rate(point, 'again');
  await learner.rate(easy, 'easy');
  expect(await learner.today()).toMatchObject({ items: [], total: 0, studied: 3 });
  app.advance(4 * DAY);
  expect(await learner.today()).toMatchObject({
    total: 2,
    items: [
      { id: point.id, kind: 'grammar', point: { title: point.title }, reviews: 1 },
      { id: word.id, kind: 'vocabulary', word: { word: word.word }, language: 'ko' },
    ],
  });
  await learner.answer(word, word.word).expect(200);
  expect(idsOf((await learner.today()).items)).toEqual([point.id]);
});

test("after a week away the queue is one day's share, and nothing new joins it", async () => {
  const learner = await newLearner(app);
  await learner.put('/study/preferences', { dailyGoal: 10 }).expect(200);
  for (const word of group.words.slice(0, 35)) await learner.rate(word);
  app.advance(8 * DAY);
  const first = await learner.today();
  expect(first).toMatchObject({ total: 30, backlog: true });
  expect((await learner.plan()).newItems).toEqual([]);
  for (const item of first.items) await learner.rate(item);
  expect(await learner.today()).toMatchObject({ total: 0, items: [], backlog: true });
  app.advance(DAY);
  expect(await learner.today()).toMatchObject({ total: 5, backlog: false });
  expect(idsOf((await learner.plan()).newItems)).toEqual(idsOf(group.words.slice(35)));
});

test('two devices agree, and an answer that both send counts once', async () => {
  const phone = await newLearner(app);
  const laptop = app.client(phone.token);
  await phone.signInAgain();
  const answers = group.words
    .slice(0, 4)
    .map(({ id }) => ({ id: randomUUID(), itemId: id, exercise: 'type-word', given: '틀림' }));
  await Promise.all(
    answers.flatMap((answer) =>
      [phone, laptop].map((device) => device.post('/study/answers', answer).expect(200)),
    ),
  );
  expect((await phone.today()).studied).toBe(4);
  expect((await phone.get('/study/mistakes')).body.total).toBe(0);
  app.advance(DAY);
  for (const path of ['/study/today', '/study/plan', '/progress', '/progress/activities'])
    expect((await laptop.get(path).expect(200)).body).toEqual((await phone.get(path)).body);
  expect((await phone.today()).total).toBe(4);
});

test("the notebook takes an item at its second miss, with the grader's notes, until two clean days", async () => {
  const { words } = await makeGroup(app, { free: true });
  const learner = await newLearner(app);
  const notebook = async () => (await learner.get('/study/mistakes').expect(200)).body.items;
  await learner.answer(words[0], '학꾜').expect(200);
  expect(await notebook()).toEqual([]);
  await learner.answer(words[0], '학고').expect(200);
  expect(await notebook()).toMatchObject([
    {
      text: '학교',
      misses: 2,
      slips: [
        { given: '학고', notes: [{ code: 'vowel' }] },
        { given: '학꾜', notes: [{ code: 'spelled-as-heard' }] },
      ],
    },
  ]);
  const sizes = [];
  for (let day = 0; day < 3; day++) {
    await learner.answer(words[0], '학교').expect(200);
    await learner.answer(words[0], '학교').expect(200);
    sizes.push((await notebook()).length);
    app.advance(DAY);
  }
  expect(sizes).toEqual([1, 1, 0]);
});
