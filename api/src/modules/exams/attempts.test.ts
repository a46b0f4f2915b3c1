import { choice, SECTIONS } from '@hangil/shared/testing/papers';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { jobs } from '../../jobs';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { recording } from '../../testing/factories';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { refusal, testApp } from '../../testing/test-app';
import { runDueJobs } from '../jobs/service';

const app = testApp();
let exam, mock, learner;
beforeAll(async () => {
  exam = await publishExam(app, { ...quiz([1, 2, 4, 8]), duration: 30 });
  mock = await publishExam(app);
});
beforeEach(async () => {
  learner = await app.signIn('student', { trial: true });
});

const inTime = (span: number) => after(app.now(), span);
const valuesOf = ({ questions, answers }) => questions.map(({ id }) => answers[id]?.value ?? null);

test('a reload, or another device, resumes the same attempt with the same deadline', async () => {
  const first = await sit(learner, exam);
  expect(first).toMatchObject({
    deadline: inTime(30 * MINUTE).toISOString(),
    serverTime: app.now().toISOString(),
  });
  await first.save(0, 2).expect(200);
  await first.save(1, 3).expect(200);
  await first.save(1, null).expect(200);
  await learner
    .put(`${first.address}/flags/${first.questions[2].id}`, { flagged: true })
    .expect(200);
  app.advance(5 * MINUTE);
  await learner.signInAgain();
  const again = await sit(learner, exam);
  expect(again).toMatchObject({
    id: first.id,
    deadline: first.deadline,
    flags: [first.questions[2].id],
  });
  expect(valuesOf(again)).toEqual([2, null, null, null]);
});

test('a double start makes one attempt, and a double submit one result', async () => {
  const tabs = await Promise.all([1, 2, 3, 4].map(() => sit(learner, exam)));
  expect(new Set(tabs.map(({ id }) => id)).size).toBe(1);
  await tabs[0].save(0, 1).expect(200);
  await tabs[1].save(1, 0).expect(200);
  const results = await Promise.all(tabs.map((tab) => tab.submit()));
  app.advance(MINUTE);
  for (const { score, result } of [...results, await tabs[0].submit()])
    expect({ score, result }).toEqual({ score: 2, result: results[0].result });
  expect((await learner.get('/study/missed-questions')).body.items).toMatchObject([{ misses: 1 }]);
  await tabs[1].save(2, 0).expect(refusal('attempt_closed'));
  expect((await sit(learner, exam)).id).not.toBe(tabs[0].id);
});

test('of saves that arrive out of order, or from two tabs at once, the latest stands', async () => {
  const attempt = await sit(learner, exam);
  app.advance(MINUTE);
  await attempt.save(0, 0, inTime(-SECOND)).expect(200);
  expect((await attempt.save(0, 1, inTime(-9 * SECOND)).expect(200)).body.value).toBe(0);
  await Promise.all(
    [3, 0, 2, 1].map((value) => attempt.save(1, value, inTime(-value * SECOND)).expect(200)),
  );
  expect(valuesOf(await attempt.read())).toEqual([0, 0, null, null]);
});

test('a save that races the submission is either counted or refused', async () => {
  for (let round = 0; round < 5; round++) {
    const attempt = await sit(learner, exam);
    const [one, two, , three] = await Promise.all([
      attempt.save(0, 0),
      attempt.save(1, 0),
      attempt.submit(),
      attempt.save(2, 0),
    ]);
    const earned = [one, two, three].map(({ status }, at) => ({ 200: 2 ** at, 409: 0 })[status]);
    expect((await attempt.read()).score).toBe(earned[0] + earned[1] + earned[2]);
  }
});

test("a device's clock neither blocks later answers nor moves the deadline", async () => {
  const attempt = await sit(learner, exam);
  await attempt.save(0, 3, inTime(365 * DAY)).expect(200);
  app.advance(SECOND);
  await attempt.save(0, 0, app.now()).expect(200);
  await attempt.save(1, 0, inTime(-365 * DAY)).expect(200);
  const early = app.now();
  app.advance(31 * MINUTE);
  await attempt.save(2, 0, early).expect(refusal('attempt_closed'));
  expect(await attempt.read()).toMatchObject({ deadline: attempt.deadline, score: 3 });
});

describe('at the deadline', () => {
  test('a save in flight has 15 seconds, and no more', async () => {
    const attempt = await sit(learner, exam);
    app.advance(30 * MINUTE + 15 * SECOND);
    expect((await attempt.read()).status).toBe('open');
    await attempt.save(3, 0).expect(200);
    app.advance(1);
    await attempt.save(2, 0).expect(refusal('attempt_closed'));
    expect(await attempt.submit()).toMatchObject({
      score: 8,
      result: { timedOut: true, submittedAt: attempt.deadline, seconds: 1800 },
    });
  });

  test('a learner who returns later finds it submitted, and can start afresh', async () => {
    const attempt = await sit(learner, exam);
    await attempt.save(1, 0).expect(200);
    app.advance(DAY);
    expect(await sit(learner, exam)).toMatchObject({ status: 'open', answers: {} });
    expect((await learner.get(`/practice-tests/${exam.id}`)).body.attempts).toMatchObject([
      { id: attempt.id, score: 2, submittedAt: attempt.deadline },
    ]);
  });

  test('the server submits for one who never returns, and leaves practice open', async () => {
    const [practice, timed] = [await sit(learner, exam, 'practice'), await sit(learner, exam)];
    expect(practice.deadline).toBeNull();
    expect((await sit(learner, exam, 'practice')).id).toBe(timed.id);
    await timed.save(2, 0).expect(200);
    app.advance(HOUR);
    await runDueJobs(app.ctx, jobs, 'UTC');
    const stored = (await app.rows('attempts')).filter(({ userId }) => userId.equals(learner.id));
    expect(stored).toMatchObject([
      { status: 'open' },
      { status: 'submitted', submission: { score: 4 } },
    ]);
  });
});

test('a practice that was opened first cannot be submitted until the timed attempt is over', async () => {
  const [practice, timed] = [await sit(learner, exam, 'practice'), await sit(learner, exam)];
  await practice.save(0, 0).expect(200);
  await learner.post(`${practice.address}/submit`).expect(refusal('timed_attempt_open'));
  expect((await practice.read()).result).toBeUndefined();
  app.advance(HOUR);
  expect((await practice.submit()).score).toBe(1);
  expect((await timed.read()).status).toBe('submitted');
});

test('sections end one by one, and ending one early gains the next no time', async () => {
  const attempt = await sit(learner, mock);
  expect(attempt.deadline).toBe(inTime(10 * MINUTE).toISOString());
  app.advance(11 * MINUTE);
  expect((await attempt.read()).deadline).toBe(inTime(19 * MINUTE).toISOString());
  await attempt.save(0, 0).expect(refusal('section_closed'));
  const finish = () =>
    learner.post(`${attempt.address}/sections/${attempt.sections[1].id}/finish`).expect(200);
  const deadline = inTime(30 * MINUTE).toISOString();
  await Promise.all([finish(), finish()]);
  await attempt.save(1, 3).expect(200);
  app.advance(MINUTE);
  expect((await finish()).body).toMatchObject({ deadline, status: 'open' });
  await attempt.save(2, 1).expect(refusal('section_closed'));
  app.advance(30 * MINUTE);
  expect(await attempt.read()).toMatchObject({ score: 3, result: { submittedAt: deadline } });
});

test('a plan that ends midway stops only the next attempt', async () => {
  app.advance(7 * DAY - MINUTE);
  const attempt = await sit(learner, exam);
  app.advance(10 * MINUTE);
  expect((await sit(learner, exam)).id).toBe(attempt.id);
  expect((await attempt.hand([0, 0])).score).toBe(3);
  await learner
    .post(`/practice-tests/${exam.id}/attempts`)
    .expect(refusal('subscription_required'));
  expect((await attempt.read()).result.review).toHaveLength(4);
});

test('an open exam outlasts the idle limit, maintenance and its own deletion', async () => {
  const own = await publishExam(app, { ...quiz([1]), duration: 180 });
  const teacher = await app.signIn('teacher');
  const [attempt, unremembered] = [await sit(learner, own), await sit(teacher, own)];
  app.advance(2 * HOUR);
  await unremembered.save(0, 0).expect(200);
  await teacher.delete(`/admin/practice-exams/${own.id}`).expect(200);
  await app.setting('maintenance_mode', true);
  try {
    expect((await learner.get(`/practice-tests/${own.id}`)).body).toMatchObject({
      available: false,
      open: [{ id: attempt.id }],
    });
    expect((await sit(learner, own)).id).toBe(attempt.id);
    expect((await attempt.hand([0])).score).toBe(1);
    await sit(teacher, exam);
    await learner.post(`/practice-tests/${exam.id}/attempts`).expect(refusal('maintenance'));
  } finally {
    await app.setting('maintenance_mode', false);
  }
});

test.each([
  [0, 4],
  [0, '0'],
  [0, [0]],
  [3, 1],
  [3, ['a', 'b', 'c']],
  [4, ['a']],
])('question %i refuses %j', async (at, value) => {
  await (await sit(learner, mock)).save(at, value).expect(refusal('validation_failed'));
});

test('no response before submission holds a key, an explanation or the script of a recording', async () => {
  const teacher = await app.signIn('teacher');
  const { body: sound } = await teacher.post('/admin/media').attach('file', recording(), 'a.wav');
  const secret = {
    explanation: 'SECRET',
    translations: { explanation: { vi: 'SECRET' } },
    category: 'SECRET',
  };
  const [short, essay] = SECTIONS[2].questions;
  const questions = [
    choice('Listen', 1, { ...secret, audioId: sound.id, script: 'SECRET' }),
    { ...short, ...secret, blanks: [{ accepted: ['SECRET'] }] },
    { ...essay, modelAnswer: 'SECRET', rubric: [{ name: 'SECRET', points: 30 }] },
  ];
  const own = await publishExam(app, { sections: [{ questions }] });
  for (const mode of ['practice', 'timed']) {
    const attempt = await sit(learner, own, mode);
    const sent = [attempt, (await attempt.save(0, 0)).body, await attempt.read()];
    for (const path of [
      '/practice-tests',
      `/practice-tests/${own.id}`,
      '/study/missed-questions',
      '/progress/tests',
    ])
      sent.push((await learner.get(path).expect(200)).body);
    expect(JSON.stringify(sent)).not.toMatch(/SECRET|"(explanation|accepted|review|outcome)"/);
    expect(JSON.stringify(sent.slice(0, 3))).not.toMatch(/"(correct|score)"/);
  }
  const { result, questions: shown } = await (await sit(learner, own)).submit();
  expect([shown[0].script, result.review[0].explanation, result.review[0].correct]).toEqual([
    'SECRET',
    'SECRET',
    1,
  ]);
});

test("nobody reads or writes another's attempt, and staff see it only once it is submitted", async () => {
  const { address, id, questions, sections, read } = await sit(learner, mock);
  const [before, essay] = [await read(), questions[4].id];
  for (const role of ['student', 'superAdmin'] as const) {
    const other = await app.signIn(role, { trial: true });
    for (const request of [
      () => other.get(address),
      () => other.get(`${address}/state`),
      () => other.post(`${address}/submit`),
      () => other.post(`${address}/sections/${sections[0].id}/finish`),
      () => other.put(`${address}/answers/${essay}`, { value: 'mine' }),
      () => other.put(`${address}/flags/${essay}`, { flagged: true }),
      () => other.put(`${address}/reports/${essay}`, { reason: 'key' }),
      () => other.put(`${address}/self-scores/${essay}`, { scores: [1, 1] }),
    ])
      await request().expect(refusal('not_found'));
  }
  await (await app.signIn('teacher')).get(`/admin/attempts/${id}`).expect(refusal('not_found'));
  expect(await read()).toEqual(before);
});
