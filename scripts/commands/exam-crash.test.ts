import { choice, EXAM } from '@hangil/shared/testing/papers';
import { expect, test } from 'vitest';
import { ADMIN } from '../testing/hangil-process';
import { installation } from '../testing/installation';

test('a server killed in the middle of an exam loses no acknowledged answer', async () => {
  const school = installation();
  const first = await school.start();
  const { token } = await first.call('POST /auth/login', ADMIN);
  const questions = Array.from({ length: 60 }, (_, at) => choice(`Question ${at}`, at % 4));
  const exam = await first.call(
    'POST /admin/practice-exams',
    { ...EXAM, sections: [{ questions }] },
    token,
  );
  const start = (server) => server.call(`POST /practice-tests/${exam.id}/attempts`, {}, token);
  const attempt = await start(first);
  const save = (server, at: number) =>
    server.call(
      `PUT /attempts/${attempt.id}/answers/${attempt.questions[at].id}`,
      { value: at % 4 },
      token,
    );

  // Four at a time, so that some are in flight when it dies.
  const [waiting, acknowledged] = [[...questions.keys()], []];
  async function answerOn() {
    for (let at = waiting.shift(); at !== undefined; at = waiting.shift()) {
      await save(first, at);
      if (acknowledged.push(at) === 20) await first.stop('SIGKILL');
    }
  }
  await Promise.allSettled([answerOn(), answerOn(), answerOn(), answerOn()]);
  expect(acknowledged.length).toBeLessThan(60);

  const second = await school.start();
  const resumed = await start(second);
  expect(resumed).toMatchObject({ id: attempt.id, deadline: attempt.deadline });
  expect(acknowledged.map((at) => resumed.answers[attempt.questions[at].id]?.value)).toEqual(
    acknowledged.map((at) => at % 4),
  );
  for (const at of questions.keys()) if (!acknowledged.includes(at)) await save(second, at);
  expect(await second.call(`POST /attempts/${attempt.id}/submit`, {}, token)).toMatchObject({
    score: 60,
  });
});
