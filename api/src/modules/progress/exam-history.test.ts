import { randomUUID } from 'node:crypto';
import { EXAM, SECTIONS } from '@hangil/shared/testing/papers';
import { expect, test } from 'vitest';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
const MINUTE = 60_000;
const history = async (who, query = '') =>
  (await who.get(`/progress/tests${query}`).expect(200)).body;
const makeExam = async (fields = {}) =>
  (
    await (
      await app.signIn('teacher')
    )
      .post('/admin/practice-exams', { ...EXAM, ...fields })
      .expect(201)
  ).body;
const start = async (who, { id }, mode = 'timed') =>
  (await who.post(`/practice-tests/${id}/attempts`, { mode })).body;

test('an attempt is listed while open, is submitted when overdue, and outlives its exam', async () => {
  const exam = await makeExam({ sections: [SECTIONS[1]] });
  const learner = await newLearner(app);
  const { id, questions } = await start(learner, exam);
  await learner.put(`/attempts/${id}/answers/${questions[0].id}`, { value: 3 }).expect(200);
  await learner.put(`/attempts/${id}/answers/${questions[1].id}`, { value: null }).expect(200);
  expect((await history(learner)).items).toMatchObject([
    { id, kind: 'exam', examId: exam.id, status: 'inProgress', done: 1, total: 2, result: null },
  ]);

  app.advance(21 * MINUTE);
  await (await app.signIn('teacher')).delete(`/admin/practice-exams/${exam.id}`).expect(200);
  expect((await history(learner)).items).toMatchObject([
    {
      name: 'Mock exam',
      available: false,
      status: 'completed',
      seconds: 20 * 60,
      result: { score: 3, maxScore: 6, level: null, awaiting: 0 },
    },
  ]);
  expect((await history(await newLearner(app))).total).toBe(0);
});

test('attempts and group tests are one list by date, at any page size', async () => {
  const [exam, group] = [await makeExam(), await makeGroup(app)];
  const learner = await newLearner(app);
  const slow = await start(learner, exam, 'practice');
  const expected: string[] = [];
  for (const kind of ['group', 'exam', 'exam', 'group', 'group', 'group', 'exam']) {
    app.advance(MINUTE);
    const id = kind === 'exam' ? (await start(learner, exam)).id : randomUUID();
    if (kind === 'exam') await learner.post(`/attempts/${id}/submit`).expect(200);
    else
      await learner
        .answer(group.words[0], '학교', { run: { id, mode: 'test', size: 1 } })
        .expect(200);
    expected.unshift(id);
  }
  app.advance(MINUTE);
  await learner.post(`/attempts/${slow.id}/submit`).expect(200);
  expected.unshift(slow.id);

  for (const perPage of [1, 3, 10]) {
    const listed: string[] = [];
    for (let page = 1; listed.length < expected.length && page <= 8; page++) {
      const { items, total } = await history(learner, `?page=${page}&perPage=${perPage}`);
      expect(total).toBe(8);
      listed.push(...items.map(({ id }) => id));
    }
    expect(listed).toEqual(expected);
  }
});
