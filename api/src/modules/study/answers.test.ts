import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { after, DAY, HOUR, MINUTE } from '../../platform/clock';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let group, school, friend, learner;
beforeAll(async () => {
  group = await makeGroup(app, { free: true });
  [school, friend] = group.words;
});
beforeEach(async () => {
  await app.erase('answers');
  await app.erase('cards');
  learner = await newLearner(app);
});

const ago = (duration: number) => after(app.now(), -duration).toISOString();
const dueOf = async (request) => Date.parse((await request.expect(200)).body.dueAt);
const memory = async () => (await app.rows('cards')).at(-1).memory;

test.each([
  ['type-word', ' 학교 '.normalize('NFD'), undefined, 'correct'],
  ['type-word', '친구', undefined, 'wrong'],
  ['type-word', '', undefined, 'wrong'],
  ['choose-word', '학교', undefined, 'correct'],
  ['type-meaning', 'School.', undefined, 'correct'],
  ['choose-meaning', 'trường học', 'vi', 'correct'],
  ['choose-meaning', 'school', 'vi', 'wrong'],
  ['flashcard', 'hard', undefined, 'correct'],
  ['flashcard', 'again', undefined, 'wrong'],
])('the server grades %s "%s" in %s as %s', async (exercise, given, meaningLanguage, verdict) => {
  const claimed = { exercise, meaningLanguage, verdict: 'correct' };
  expect((await learner.answer(school, given, claimed).expect(200)).body.verdict).toBe(verdict);
  expect((await learner.progress(group)).cards).toMatchObject([{ known: verdict === 'correct' }]);
});

test('an answer that cannot count is refused, and leaves nothing', async () => {
  const [paid, draft] = [
    await makeGroup(app, { language: 'en' }),
    await makeGroup(app, { status: 'draft' }),
  ];
  await learner.answer(paid.words[0], '학교').expect(refusal('subscription_required'));
  await learner.answer(draft.words[0], '학교').expect(refusal('not_found'));
  await learner.answer({ id: '0'.repeat(24) }, '학교').expect(refusal('not_found'));
  await learner.answer(school, 'great', { exercise: 'flashcard' }).expect(400);
  expect([...(await app.rows('answers')), ...(await app.rows('cards'))]).toEqual([]);
});

describe('an id', () => {
  test('counts once, however often and however close together it arrives', async () => {
    const id = randomUUID();
    const answers = await Promise.all(
      Array.from({ length: 8 }, () => learner.answer(school, '틀림', { id }).expect(200)),
    );
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    app.advance(DAY);
    await learner.answer(school, '학교', { id: id.toUpperCase() }).expect(200, answers[0].body);
    expect(await app.rows('answers')).toHaveLength(1);
    expect((await memory()).reps).toBe(1);
  });

  test("cannot be reused for another item, and is each learner's own", async () => {
    const id = randomUUID();
    await learner.answer(school, '학교', { id }).expect(200);
    await learner.answer(friend, '친구', { id }).expect(refusal('answer_id_reused'));
    const { body } = await (await newLearner(app)).answer(school, '틀림', { id }).expect(200);
    expect(body.verdict).toBe('wrong');
  });
});

test('different answers that arrive at once are all kept, on one card', async () => {
  await Promise.all([1, 2, 3, 4, 5].map(() => learner.answer(school, '학교').expect(200)));
  expect(await app.rows('answers')).toHaveLength(5);
  expect(await app.rows('cards')).toMatchObject([{ memory: { reps: 1 } }]);
});

test.each([
  [-365 * DAY, 0],
  [2 * HOUR, 2 * HOUR],
  [365 * DAY, 7 * DAY],
])('an answer dated %i ms ago is taken as %i ms ago', async (claimed, taken) => {
  await learner.answer(school, '학교', { answeredAt: ago(claimed) }).expect(200);
  expect((await app.rows('answers'))[0].answeredAt.toISOString()).toBe(ago(taken));
});

describe('the schedule', () => {
  test('widens with each success, and a lapse narrows it', async () => {
    const gaps = [];
    for (const given of ['학교', '학교', '틀림']) {
      gaps.push((await dueOf(learner.answer(school, given))) - app.now().getTime());
      if (given === '학교') app.advance(gaps.at(-1));
    }
    expect(gaps[0]).toBeGreaterThanOrEqual(DAY);
    expect(gaps[1]).toBeGreaterThan(gaps[0]);
    expect(gaps[2]).toBeLessThan(gaps[1]);
    expect(await memory()).toMatchObject({ reps: 3, lapses: 1 });
  });

  test("is moved by a day's first answer and first miss, and not by drilling", async () => {
    const dues = [];
    for (const given of ['학교', '학교', '틀림', '틀림', '학교']) {
      dues.push(await dueOf(learner.answer(school, given)));
      app.advance(MINUTE);
    }
    expect(dues).toEqual([dues[0], dues[0], dues[2], dues[2], dues[2]]);
    expect(dues[2]).toBeLessThan(dues[0]);
    expect((await learner.progress(group)).cards).toMatchObject([{ known: true }]);
  });

  test("cuts days at the school's midnight", async () => {
    const yesterday = ago(DAY).slice(0, 10);
    for (const time of ['16:58', '16:59', '17:00']) {
      await learner.answer(school, '학교', { answeredAt: `${yesterday}T${time}:00Z` }).expect(200);
    }
    expect((await memory()).reps).toBe(2);
  });

  test('is the same in whatever order the answers arrive', async () => {
    const history = ['학교', '틀림', '학교', '학교'].map((given, at) => ({
      given,
      answeredAt: ago((6 - 2 * at) * DAY),
    }));
    const outcomes = [];
    for (const order of ['0123', '3210', '2031']) {
      const someone = await newLearner(app);
      for (const at of order) await someone.answer(school, '', history[at]).expect(200);
      outcomes.push({ ...(await someone.progress(group)), memory: await memory() });
    }
    expect(outcomes[0]).toMatchObject({ cards: [{ known: true }], memory: { reps: 4 } });
    expect(outcomes).toEqual([outcomes[0], outcomes[0], outcomes[0]]);
  });
});
