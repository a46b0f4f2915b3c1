import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { after, DAY, HOUR } from '../../platform/clock';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
let group, learner;
beforeEach(async () => {
  [group, learner] = [await makeGroup(app), await newLearner(app)];
});

const ALL_RIGHT = ['학교', '친구', '먹다'];
const newRun = (mode = 'test') => ({ id: randomUUID(), mode, size: 3 });

async function sit(answers: string[], fields: object = {}) {
  const run = newRun();
  for (const [at, given] of answers.entries()) {
    await learner.answer(group.words[at], given, { run, ...fields }).expect(200);
  }
}
const lastTest = async () => (await learner.progress(group)).lastTest;

test("progress is the caller's own, in that group", async () => {
  await sit(['학교', '틀림', '먹다']);
  const { cards, lastTest: result } = await learner.progress(group);
  expect(Object.fromEntries(cards.map(({ itemId, known }) => [itemId, known]))).toEqual({
    [group.words[0].id]: true,
    [group.words[1].id]: false,
    [group.words[2].id]: true,
  });
  expect(result).toEqual({ correct: 2, total: 3, finishedAt: app.now().toISOString() });

  const nothing = { cards: [], lastTest: null };
  expect(await (await newLearner(app)).progress(group)).toEqual(nothing);
  expect(await learner.progress(await makeGroup(app))).toEqual(nothing);
});

test('the last test is the latest finished one, and a retest is not one', async () => {
  await sit(ALL_RIGHT);
  await sit(['학교', '틀림', '틀림']);
  app.advance(HOUR);
  await sit(['학교', '친구']);
  await sit(ALL_RIGHT, { run: newRun('retest') });
  expect(await lastTest()).toMatchObject({ correct: 1, total: 3 });
});

test('a second try does not raise the score, even when it is dated earlier', async () => {
  const run = newRun();
  await sit(['틀림', '틀림', '먹다'], { run });
  await sit(ALL_RIGHT, { run, answeredAt: after(app.now(), -HOUR).toISOString() });
  expect(await lastTest()).toMatchObject({ correct: 1, total: 3 });
});

test('rating your own flashcards is not a test', async () => {
  await sit(['easy', 'easy', 'easy'], { exercise: 'flashcard' });
  expect(await lastTest()).toBeNull();
});

test('history outlives the plan, an edit and the group itself', async () => {
  await sit(ALL_RIGHT);
  const before = await learner.progress(group);
  app.advance(8 * DAY);
  const teacher = await app.signIn('teacher');
  await teacher.put(`/admin/words/${group.words[0].id}`, { word: '대학교' }).expect(200);
  await learner.answer(group.words[0], '대학교').expect(402);
  expect(await learner.progress(group)).toEqual(before);

  await teacher.delete(`/admin/vocabulary-groups/${group.id}`).expect(200);
  expect(await learner.progress(group)).toEqual({ cards: [], lastTest: before.lastTest });
});
