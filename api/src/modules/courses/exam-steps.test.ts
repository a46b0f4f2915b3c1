import { EXAM, SECTIONS } from '@hangil/shared/testing/papers';
import { expect, test } from 'vitest';
import { makeCourse, makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { testApp } from '../../testing/test-app';

const app = testApp();
const lesson = { kind: 'lesson', title: 'Hangul', body: 'Forty letters.' };
const sitting = ({ id }: { id: string }) => ({ kind: 'exam', examId: id });
const pathOf = async (who, { id }) => (await who.get(`/courses/${id}`).expect(200)).body;
const makeExam = async (fields = {}) =>
  (
    await (
      await app.signIn('teacher')
    )
      .post('/admin/practice-exams', { ...EXAM, ...fields })
      .expect(201)
  ).body;
const start = async (who, { id }) => (await who.post(`/practice-tests/${id}/attempts`, {})).body;

test('an exam step is in progress while an attempt is open, and completed once one is submitted', async () => {
  const exam = await makeExam();
  const course = await makeCourse(app, [sitting(exam), lesson]);
  const [first, second] = course.units[0].steps;
  const learner = await newLearner(app);
  const standing = async (who = learner) => {
    const path = await pathOf(who, course);
    return [path.units[0].steps[0].status, path.nextStepId];
  };
  expect((await pathOf(learner, course)).units[0].steps[0]).toMatchObject({
    kind: 'exam',
    examId: exam.id,
    groupId: null,
    title: 'Mock exam',
    status: 'notStarted',
    locked: false,
  });
  const attempt = await start(learner, exam);
  expect(await standing()).toEqual(['inProgress', first.id]);
  await learner.post(`/attempts/${attempt.id}/submit`).expect(200);
  expect(await standing()).toEqual(['completed', second.id]);
  await start(learner, exam);
  expect(await standing()).toEqual(['completed', second.id]);

  const withoutPlan = await app.signIn('student');
  expect((await pathOf(withoutPlan, course)).units[0].steps[0]).toMatchObject({
    status: 'notStarted',
    locked: true,
  });
});

test('an attempt whose time ran out completes the step', async () => {
  const exam = await makeExam({ sections: [SECTIONS[0]] });
  const course = await makeCourse(app, [sitting(exam)]);
  const learner = await newLearner(app);
  await start(learner, exam);
  app.advance(11 * 60_000);
  expect((await pathOf(learner, course)).nextStepId).toBeNull();
});

test("a course has its exam's skills, until the exam is unpublished or deleted", async () => {
  const exam = await makeExam({ sections: [SECTIONS[0]] });
  const course = await makeCourse(app, [sitting(exam), lesson], { name: 'Finals' });
  const [teacher, learner] = [await app.signIn('teacher'), await newLearner(app)];
  const found = async (skill: string) =>
    (await app.anonymous.get(`/courses?q=finals&skill=${skill}`)).body.total;
  expect(course.skills).toEqual(['read', 'listen']);
  expect([await found('listen'), await found('write')]).toEqual([1, 0]);

  await teacher.put(`/admin/practice-exams/${exam.id}`, { status: 'draft' }).expect(200);
  expect(await pathOf(learner, course)).toMatchObject({ skills: ['read'], stepCount: 1 });
  expect(await found('listen')).toBe(0);
  await teacher.put(`/admin/practice-exams/${exam.id}`, { status: 'published' }).expect(200);
  expect((await pathOf(learner, course)).stepCount).toBe(2);
  await teacher.delete(`/admin/practice-exams/${exam.id}`).expect(200);
  expect((await pathOf(learner, course)).stepCount).toBe(1);
  await teacher.put(`/admin/courses/${course.id}`, { units: course.units }).expect(200);
});

test('an exam must exist, teach the language of the course, and appear in it once', async () => {
  const [exam, english, group] = [
    await makeExam(),
    await makeExam({ language: 'en' }),
    await makeGroup(app),
  ];
  const teacher = await app.signIn('teacher');
  const steps = [exam, exam, english, group].map(sitting);
  const { body } = await teacher
    .post('/admin/courses', {
      name: 'Unsound',
      level: 'beginner',
      units: [{ title: 'One', steps }],
    })
    .expect(400);
  expect(Object.keys(body.errors).sort()).toEqual(
    [1, 2, 3].map((at) => `units.0.steps.${at}.examId`),
  );
  expect(new Set(Object.values(body.errors)).size).toBe(3);
});

test('the daily plan counts no exam', async () => {
  const group = await makeGroup(app);
  const words = { kind: 'vocabulary', groupId: group.id };
  const course = await makeCourse(app, [sitting(await makeExam()), words]);
  const learner = await newLearner(app);
  await learner.put('/study/preferences', { courseId: course.id }).expect(200);
  const { body } = await learner.get('/study/plan').expect(200);
  expect(body.course).toMatchObject({ id: course.id, total: group.words.length });
});
