import { addDays } from '@hangil/shared/study/day';
import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../platform/clock';
import { makeCourse, makeGroup, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let free, paid, course;
beforeAll(async () => {
  free = await makeGroup(app, { free: true, words: someWords(6) });
  paid = await makeGroup(app, { words: someWords(44, 6) });
  course = await makeCourse(
    app,
    [free, paid].map(({ id }) => ({ kind: 'vocabulary', groupId: id })),
  );
});

async function enrolled(daysLeft?: number, fields: object = {}) {
  const learner = await newLearner(app);
  const examDate = daysLeft && addDays((await learner.today()).day, daysLeft);
  await learner.put('/study/preferences', { courseId: course.id, examDate, ...fields }).expect(200);
  return learner;
}

test("new items follow the course's order, up to the day's cap, wherever they are studied", async () => {
  const learner = await enrolled(undefined, { newPerDay: 8 });
  const newItems = async () => (await learner.plan()).newItems.map(({ id }) => id);
  const ids = [...free.words, ...paid.words].map(({ id }) => id);
  expect(await newItems()).toEqual(ids.slice(0, 8));
  await learner.rate(free.words[0]);
  await learner.rate(paid.words[40]);
  expect(await newItems()).toEqual(ids.slice(1, 7));
  app.advance(DAY);
  expect(await newItems()).toEqual(ids.slice(1, 9));
});

test('the plan names the course that was last read in, while that is published', async () => {
  const learner = await newLearner(app);
  expect((await learner.plan()).lastReadCourseId).toBeNull();
  const lesson = { kind: 'lesson', title: 'Vowels', body: 'There are ten.' };
  const [first, second] = [await makeCourse(app, [lesson]), await makeCourse(app, [lesson])];
  for (const { id, units } of [second, first]) {
    app.advance(1000);
    await learner.put(`/courses/${id}/lessons/${units[0].steps[0].id}/completion`).expect(200);
    expect((await learner.plan()).lastReadCourseId).toBe(id);
  }
  const admin = await app.signIn('admin');
  await admin.put(`/admin/courses/${first.id}`, { status: 'draft' }).expect(200);
  expect((await learner.plan()).lastReadCourseId).toBeNull();
});

test('a date that is too near says so, and how far the learner can get', async () => {
  expect((await (await enrolled(2)).plan()).exam).toMatchObject({
    state: 'tooShort',
    perDay: 40,
    reachable: 40,
  });
  expect((await (await enrolled(3)).plan()).exam).toMatchObject({
    state: 'onTrack',
    reachable: 50,
  });
});

test('with days to spare, what was met yesterday is reviewed before it falls due', async () => {
  const learner = await enrolled(4);
  await learner.rate(free.words[0], 'easy');
  expect((await learner.plan()).lastReviews).toEqual([]);
  app.advance(DAY);
  expect((await learner.plan()).lastReviews).toMatchObject([{ id: free.words[0].id }]);
  await learner.rate(free.words[0]);
  expect((await learner.plan()).lastReviews).toEqual([]);
});

test('what needs a subscription is counted and not handed out', async () => {
  const learner = await enrolled(60, { newPerDay: 20 });
  app.advance(8 * DAY);
  await learner.put('/study/preferences', { examDate: null }).expect(200);
  const plan = await learner.plan();
  expect(plan.course).toMatchObject({ total: 50, unseen: 50, locked: 44 });
  expect(plan.newItems).toHaveLength(6);
});

test('a date in the past, a date with no course and an unknown course are refused by field', async () => {
  const learner = await newLearner(app);
  const { day } = await learner.today();
  for (const [body, field] of [
    [{ courseId: course.id, examDate: day }, 'examDate'],
    [{ examDate: addDays(day, 30) }, 'courseId'],
    [{ courseId: free.id }, 'courseId'],
    [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
  ] as const) {
    const response = await learner
      .put('/study/preferences', body)
      .expect(refusal('validation_failed'));
    expect(Object.keys(response.body.errors)).toEqual([field]);
  }
});

test('a date that has passed, or a course that is gone, blocks no other change', async () => {
  const own = await makeCourse(app, [{ kind: 'vocabulary', groupId: free.id }]);
  const learner = await enrolled(1, { courseId: own.id });
  app.advance(2 * DAY);
  expect(await learner.plan()).toMatchObject({ exam: { state: 'over' }, newItems: { length: 6 } });
  await (await app.signIn('teacher')).delete(`/admin/courses/${own.id}`).expect(200);
  const { preferences } = await learner.today();
  await learner.put('/study/preferences', { ...preferences, dailyGoal: 40 }).expect(200);
  expect(await learner.plan()).toMatchObject({ course: null, exam: null });
});
