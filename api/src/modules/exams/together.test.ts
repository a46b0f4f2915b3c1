import { expect, test } from 'vitest';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { testApp } from '../../testing/test-app';

const app = testApp();

test('a hall that starts and hands in at once, some twice, gets each their own score and notebook', async () => {
  const exam = await publishExam(app, quiz([1, 2, 4]));
  const learners = await Promise.all(
    Array.from({ length: 8 }, () => app.signIn('student', { trial: true })),
  );
  const sittings = await Promise.all(
    [...learners, learners[0]].map((learner) => sit(learner, exam)),
  );
  expect(new Set(sittings.map(({ id }) => id)).size).toBe(8);

  // The seat's bits say which questions are right, so the seat is the score.
  const answersOf = (seat: number) => [1, 2, 4].map((points) => (seat & points ? 0 : 1));
  const results = await Promise.all(
    sittings.slice(0, 8).map((one, seat) => one.hand(answersOf(seat))),
  );
  expect(results.map(({ score }) => score)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  const again = await Promise.all(
    [1, 2].map(() => learners[5].post(`/attempts/${sittings[5].id}/submit`)),
  );
  expect(again.map(({ body }) => body.score)).toEqual([5, 5]);
  const notebooks = await Promise.all(learners.map((one) => one.get('/study/missed-questions')));
  expect(notebooks.map(({ body }) => body.total)).toEqual([3, 2, 2, 1, 2, 1, 1, 0]);
});
