import { addDays, dayIn } from '@hangil/shared/study/day';
import fc from 'fast-check';
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../platform/clock';
import { makeCourse, makeGroup, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
const HANOI = 'Asia/Ho_Chi_Minh';
const DAYS = 90;
const WEEK_AWAY = [30, 31, 32, 33, 34, 35, 36];
const GRADES = { again: Rating.Again, hard: Rating.Hard, good: Rating.Good, easy: Rating.Easy };

test('over 90 days the schedule is that of ts-fsrs, and the plan finishes before the exam', async () => {
  const groups = [
    await makeGroup(app, { free: true, words: someWords(50) }),
    await makeGroup(app, { free: true, words: someWords(50, 50) }),
  ];
  const course = await makeCourse(
    app,
    groups.map(({ id }) => ({ kind: 'vocabulary', groupId: id })),
  );
  const learner = await newLearner(app);
  const examDate = addDays(dayIn(HANOI, app.now()), DAYS);
  await learner.put('/study/preferences', { courseId: course.id, examDate }).expect(200);

  const rating = fc.constantFrom('again', 'hard', 'good', 'good', 'good', 'good', 'good', 'easy');
  const ratings = fc.sample(rating, { seed: 90, numRuns: 2000, unbiased: true });
  const reference = fsrs({ enable_fuzz: false, enable_short_term: false });
  const cards = new Map();

  async function study(item) {
    app.advance(5 * SECOND);
    const given = ratings.pop();
    const { body } = await learner.rate(item, given);
    const before = cards.get(item.id) ?? createEmptyCard(app.now());
    const { card } = reference.next(before, app.now(), GRADES[given]);
    cards.set(item.id, card);
    expect(body.dueAt).toBe(card.due.toISOString());
  }

  const start = app.now().getTime();
  for (let day = 0; day < DAYS; day++) {
    app.advance(start + day * DAY - app.now().getTime());
    if (WEEK_AWAY.includes(day)) continue;
    if (day % 20 === 0) await learner.signInAgain();
    const [today, plan] = [await learner.today(), await learner.plan()];
    const due = [...cards].filter(([, card]) => dayIn(HANOI, card.due) <= today.day);
    expect(new Set(today.items.map(({ id }) => id))).toEqual(new Set(due.map(([id]) => id)));
    expect(plan.exam).toMatchObject({
      daysLeft: DAYS - day,
      state: cards.size < 100 ? 'onTrack' : 'reviewing',
    });
    const waiting = [...today.items, ...plan.lastReviews, ...plan.newItems];
    for (const item of new Map(waiting.map((one) => [one.id, one])).values()) await study(item);
  }

  expect([...cards.keys()]).toEqual(groups.flatMap(({ words }) => words.map(({ id }) => id)));
  expect([...cards.values()].filter(({ reps }) => reps < 2)).toEqual([]);
  expect(await learner.plan()).toMatchObject({
    newItems: [],
    lastReviews: [],
    course: { total: 100, unseen: 0 },
    exam: { daysLeft: 1 },
  });
  expect(await learner.today()).toMatchObject({ total: 0, streak: DAYS - 37 });
});
