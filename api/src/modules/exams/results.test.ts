import { parse } from 'csv-parse/sync';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../platform/clock';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
const ANSWERS = [0, 3, 2, [' 먹을 래요? ', '사요'], '나는 주말에 쉰다.'];
let blueprint, teacher, learner;
const newLearner = () => app.signIn('student', { trial: true });

beforeAll(async () => {
  ({ body: blueprint } = await (
    await app.signIn('teacher')
  ).post('/admin/exam-blueprints', {
    name: 'Twice as long',
    sections: [{ name: 'All', skill: 'read', questions: 10, minutes: 120, points: 100 }],
    levels: [
      { name: '1', from: 40 },
      { name: '2', from: 80 },
    ],
  }));
});
beforeEach(async () => {
  [teacher, learner] = [await app.signIn('teacher'), await newLearner()];
});

test('a result is provisional until its essay is marked, whatever the learner gives it', async () => {
  const exam = await publishExam(app, { type: blueprint.id });
  const attempt = await sit(learner, exam);
  const [short, essay] = attempt.questions.slice(3).map(({ id }) => id);
  const selfScore = (scores) => learner.put(`${attempt.address}/self-scores/${essay}`, { scores });
  await selfScore([1, 1]).expect(refusal('attempt_open'));
  expect(await attempt.hand(ANSWERS)).toMatchObject({
    score: 12,
    maxScore: 50,
    result: {
      awaiting: 1,
      level: null,
      next: { name: '1', missing: 8 },
      sections: [
        { score: 4, maxScore: 4 },
        { score: 3, maxScore: 6 },
        { score: 5, maxScore: 40 },
      ],
      categories: [
        { name: '조사', score: 7, maxScore: 7 },
        { name: '빈칸', score: 0 },
      ],
      review: [
        { outcome: 'correct' },
        { outcome: 'correct' },
        { outcome: 'wrong', correct: 1 },
        { outcome: 'partial', blanksRight: [true, false] },
        { outcome: 'awaiting', modelAnswer: expect.stringContaining('자전거') },
      ],
    },
  });
  await selfScore([21, 10]).expect(refusal('validation_failed'));
  expect((await selfScore([20, 10]).expect(200)).body.score).toBe(12);

  const queue = async () =>
    (await teacher.get(`/admin/attempts?awaiting=true&examId=${exam.id}`)).body.items;
  expect(await queue()).toMatchObject([{ id: attempt.id, learner: { email: learner.email } }]);
  const mark = (id, points) =>
    teacher.put(`/admin/attempts/${attempt.id}/marks/${id}`, { points, comment: 'Fine' });
  await mark(essay, 31).expect(refusal('validation_failed'));
  await mark(attempt.questions[2].id, 3).expect(refusal('not_found'));
  await Promise.all([mark(essay, 23).expect(200), mark(short, 10).expect(200)]);
  const marked = await attempt.read();
  expect(marked).toMatchObject({ score: 40, result: { awaiting: 0, level: '2', next: null } });
  expect(marked.result.review[4]).toMatchObject({
    mark: { comment: 'Fine' },
    selfScores: [20, 10],
  });
  expect(await queue()).toEqual([]);
});

test('a mark that changes how wrong an answer is does not miss it again', async () => {
  const attempt = await sit(learner, await publishExam(app));
  await attempt.hand([null, null, null, ANSWERS[3]]);
  await teacher
    .put(`/admin/attempts/${attempt.id}/marks/${attempt.questions[3].id}`, { points: 0 })
    .expect(200);
  expect((await learner.get('/study/missed-questions')).body.items).toMatchObject([{ misses: 1 }]);
});

test('a blank essay waits for nobody', async () => {
  const attempt = await sit(learner, await publishExam(app));
  expect((await attempt.hand([null, null, null, null, ' \n'])).result.awaiting).toBe(0);
});

test('wrong answers join the notebook, until a retry or a later attempt gets them right', async () => {
  const exam = await publishExam(app, quiz([1, 1, 1, 1]));
  const notebook = async () =>
    (await learner.get('/study/missed-questions').expect(200)).body.items;
  await (await sit(learner, exam)).hand([1, 2, null, 0]);
  await (await sit(learner, exam, 'practice')).hand([3, 0]);
  const [miss, ...others] = await notebook();
  expect(others).toEqual([]);
  expect(miss).toMatchObject({
    misses: 2,
    given: 3,
    question: { text: 'Question 1' },
    solution: { correct: 0 },
  });
  const address = `/study/missed-questions/${miss.id}/answer`;
  await teacher.post(address, { value: 0 }).expect(refusal('not_found'));
  await learner.post(address, { value: 1 }).expect(200, { right: false, blanksRight: [] });
  await learner.post(address, { value: 0 }).expect(200, { right: true, blanksRight: [] });
  expect(await notebook()).toEqual([]);
});

test("statistics count each learner's first timed attempt, and the export every attempt", async () => {
  const exam = await publishExam(app, quiz([1, 1, 1, 1]));
  const sheets = [
    [0, 0, 0, 1],
    [0, 0, 0, 1],
    [0, 0, 1, 1],
    [1, 2, 0, 0],
    [2, null, 1, 0],
  ];
  for (const sheet of sheets) await (await sit(await newLearner(), exam)).hand(sheet);
  await (await sit(learner, exam, 'practice')).hand([3, 3, 3, 3]);
  await (await sit(learner, exam)).hand([1, 1, 1, 0]);
  app.advance(MINUTE);
  await (await sit(learner, exam)).hand([0, 0, 0, 0]);

  const { body } = await teacher.get(`/admin/practice-exams/${exam.id}/statistics`).expect(200);
  expect(body).toMatchObject({ learners: 6, mean: 2, maxScore: 4 });
  expect(body.questions[1]).toMatchObject({
    facility: 0.5,
    unanswered: 1,
    options: [{ chosen: 3, correct: true }, { chosen: 1 }, { chosen: 1 }, { chosen: 0 }],
  });
  // Scores 1 1 1 0 0 0 against the rest, 2 2 1 2 1 1; and 0 0 0 1 1 1 against 3 3 2 1 0 0.
  expect(body.questions[0].discrimination).toBeCloseTo(1 / 3);
  expect(body.questions[3].discrimination).toBeCloseTo(-3.5 / Math.sqrt(1.5 * 9.5));

  await (
    await app.signIn('admin')
  )
    .put(`/admin/users/${learner.id}`, { fullName: 'Lê An' })
    .expect(200);
  const found = await teacher
    .get(`/admin/attempts?examId=${exam.id}&q=le+an&order=best`)
    .expect(200);
  expect(found.body.items.map(({ score }) => score)).toEqual([4, 1, 0]);
  const file = await teacher
    .get(`/admin/practice-exams/${exam.id}/results?format=csv`)
    .set('Accept-Language', 'en');
  const rows = parse(file.text, { bom: true, columns: true });
  expect(rows).toHaveLength(8);
  expect(rows.at(-1)).toMatchObject({
    Name: 'Lê An',
    Mode: 'Timed',
    Score: '4',
    Submitted: '2027-03-01 10:01',
  });
});

test('a report reaches the teachers once, and a deleted learner leaves nothing behind', async () => {
  const exam = await publishExam(app, quiz([1]));
  const attempt = await sit(learner, exam);
  for (const note of ['Typo?', 'Two are right'])
    await learner
      .put(`${attempt.address}/reports/${attempt.questions[0].id}`, { reason: 'key', note })
      .expect(200);
  expect((await attempt.hand([1])).result.review[0].reported).toBe(true);
  const open = async () =>
    (await teacher.get(`/admin/question-reports?examId=${exam.id}&resolved=false`)).body.items;
  const reports = await open();
  expect(reports).toMatchObject([
    { note: 'Two are right', question: { number: 1, text: 'Question 1' } },
  ]);
  await teacher.put(`/admin/question-reports/${reports[0].id}`, { resolved: true }).expect(200);
  expect(await open()).toEqual([]);

  await (await app.signIn('admin')).delete(`/admin/users/${learner.id}`).expect(200);
  for (const collection of ['attempts', 'missedquestions', 'questionreports'])
    expect((await app.rows(collection)).filter(({ userId }) => userId.equals(learner.id))).toEqual(
      [],
    );
});
