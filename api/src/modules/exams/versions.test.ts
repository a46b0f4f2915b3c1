import { choice, EXAM, SECTIONS } from '@hangil/shared/testing/papers';
import { beforeEach, expect, test } from 'vitest';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let teacher, learner;
beforeEach(async () => {
  [teacher, learner] = [await app.signIn('teacher'), await app.signIn('student', { trial: true })];
});

async function edit(exam, change: (questions) => void) {
  change(exam.sections[0].questions);
  return (await teacher.put(`/admin/practice-exams/${exam.id}`, exam).expect(200)).body;
}

const [SHORT, ESSAY] = SECTIONS[2].questions;

test.each([
  [choice('Q', null), 'correct'],
  [choice('Q', 5), 'correct'],
  [choice('', 0), 'text'],
  [choice('Q', 0, { points: 0 }), 'points'],
  [choice('Q', 0, { options: [{ text: 'a' }] }), 'options'],
  [choice('Q', 0, { options: [{ text: 'a' }, {}] }), 'options.1.text'],
  [choice('Q', 0, { options: [{ text: 'a' }, { text: 'a' }] }), 'options.1.text'],
  [choice('Q', 0, { passageId: 'b'.repeat(24) }), 'passageId'],
  [{ ...SHORT, blanks: [{ accepted: [] }] }, 'blanks.0.accepted'],
  [{ ...ESSAY, modelAnswer: '' }, 'modelAnswer'],
  [{ ...ESSAY, points: 50 }, 'rubric'],
])('question %# can be a draft, and stops publishing', async (question, field) => {
  const { id } = await publishExam(app, { status: 'draft', sections: [{ questions: [question] }] });
  const { body } = await teacher
    .put(`/admin/practice-exams/${id}`, { status: 'published' })
    .expect(refusal('exam_incomplete'));
  expect(Object.keys(body.errors)).toEqual([`sections.0.questions.0.${field}`]);
  await learner.post(`/practice-tests/${id}/attempts`).expect(refusal('not_found'));
  await learner.get(`/practice-tests/${id}`).expect(refusal('not_found'));
});

test.each([
  [[], 'sections'],
  [[SECTIONS[0], { ...SECTIONS[1], minutes: null }], 'sections.1.minutes'],
  [[{ skill: 'listen', questions: [choice('Q', 0)] }], 'sections.0.questions.0.script'],
  [
    [{ questions: [choice('Q', 0, { imageId: 'c'.repeat(24) })] }],
    'sections.0.questions.0.imageId',
  ],
])('paper %# is refused', async (sections, field) => {
  const { body } = await teacher.post('/admin/practice-exams', { ...EXAM, sections }).expect(400);
  expect(Object.keys(body.errors)).toEqual([field]);
});

test('an edit makes a new version, and leaves open attempts and old results as they were', async () => {
  const exam = await publishExam(app, quiz([1, 2]));
  const done = await sit(learner, exam);
  const result = await done.hand([0, 1]);
  const open = await sit(learner, exam);
  expect((await edit({ ...exam, free: true }, () => {})).version).toBe(1);
  const edited = await edit(exam, (questions) => {
    questions[0].correct = 1;
    questions[1] = { ...questions[0], text: 'A copy' };
  });
  expect(edited.version).toBe(2);
  expect(new Set(edited.sections[0].questions.map(({ id }) => id)).size).toBe(2);
  expect(await done.read()).toEqual(result);
  expect(await open.hand([0, 0])).toMatchObject({ version: 1, score: 3 });
  expect(await (await sit(learner, exam)).hand([0, 1])).toMatchObject({
    version: 2,
    score: 1,
    maxScore: 2,
  });
});

test('a regrade is previewed, follows a key through reordered options, and is logged once', async () => {
  const exam = await publishExam(app, quiz([1, 2, 4]));
  const address = `/admin/practice-exams/${exam.id}/regrade`;
  const done = await sit(learner, exam);
  await done.hand([0, 1, 0]);
  const open = await sit(learner, exam);
  await edit(exam, ([, second, third]) => {
    second.options.reverse();
    second.correct = 2;
    third.options[0].text = 'Never offered';
  });
  const preview = {
    version: 2,
    changed: [{ number: 2 }],
    rewritten: [{ number: 3 }],
    attempts: 2,
    scores: [{ id: done.id, before: 5, after: 7 }],
  };
  expect((await teacher.get(address).expect(200)).body).toMatchObject({ ...preview, history: [] });
  expect((await done.read()).score).toBe(5);
  await teacher.post(address, { version: 1 }).expect(refusal('exam_changed'));
  expect((await teacher.post(address, { version: 2 }).expect(200)).body).toMatchObject(preview);
  expect((await teacher.post(address, { version: 2 }).expect(200)).body).toMatchObject({
    attempts: 0,
    history: [{ version: 2, attempts: 2, moved: 1 }],
  });
  expect(await app.rows('auditentries', { action: 'regrade' })).toMatchObject([
    { actorId: teacher.id, recordId: exam.id },
  ]);
  expect(await done.read()).toMatchObject({
    score: 7,
    result: { regradedAt: app.now().toISOString(), review: [{}, { correct: 1 }, { correct: 0 }] },
  });
  expect((await learner.get('/study/missed-questions')).body.items).toEqual([]);
  expect((await open.hand([0, 1, 0])).score).toBe(7);
});

test('a regrade of an earlier attempt leaves the notebook to the latest answer', async () => {
  const exam = await publishExam(app, quiz([1, 1, 1]));
  await (await sit(learner, exam)).hand([0, 0, 0]);
  await (await sit(learner, exam)).hand([1, 2, null]);
  await edit(exam, (questions) => questions.forEach((question) => (question.correct = 1)));
  await teacher.post(`/admin/practice-exams/${exam.id}/regrade`, { version: 2 }).expect(200);
  const { items } = (await learner.get('/study/missed-questions')).body;
  expect(items.map(({ question, given }) => `${question.text}: ${given}`).toSorted()).toEqual([
    'Question 2: 2',
    'Question 3: 0',
  ]);
});

test('a copied section asks about its own passage', async () => {
  const [passage] = SECTIONS[1].passages;
  const copy = { ...SECTIONS[1], passages: [{ ...passage, text: 'Another' }] };
  const exam = await publishExam(app, { sections: [SECTIONS[1], copy] });
  const { passages, questions } = await sit(learner, exam);
  expect(
    questions.map(({ passageId }) => passages.find(({ id }) => id === passageId).text),
  ).toEqual([passage.text, passage.text, 'Another', 'Another']);
});

test("a blueprint's new cuts apply to later attempts only, and it cannot go while in use", async () => {
  const { body: blueprint } = await teacher.post('/admin/exam-blueprints', {
    name: 'Placement',
    sections: [{ name: 'All', skill: 'read', questions: 2, minutes: 5, points: 10 }],
    levels: [{ name: 'A', from: 4 }],
  });
  const address = `/admin/exam-blueprints/${blueprint.id}`;
  const exam = await publishExam(app, { ...quiz([4, 6]), type: blueprint.id });
  const early = await sit(learner, exam);
  await early.hand([0]);
  await teacher
    .put(address, { levels: [{ name: 'A', from: 11 }] })
    .expect(refusal('validation_failed'));
  await teacher.put(address, { levels: [{ name: 'A', from: 5 }] }).expect(200);
  const late = await (await sit(learner, exam)).hand([0]);
  expect([(await early.read()).result.level, late.result.level]).toEqual(['A', null]);
  await teacher.delete(address).expect(refusal('blueprint_in_use'));
});
