import { choice } from '@hangil/shared/testing/papers';
import { expect, test } from 'vitest';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { openClass } from '../../testing/classroom';
import { makeCourse } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();

const start = (learner, { id }, mode?: string) =>
  learner.post(`/practice-tests/${id}/attempts`, { mode });
const detailsOf = async (learner, { id }) =>
  (await learner.get(`/practice-tests/${id}`).expect(200)).body;
const inMinutes = (minutes: number) => after(app.now(), minutes * MINUTE).toISOString();

async function setExam(fields: object = quiz([1, 2]), times: object = {}) {
  const [room, exam] = [
    await openClass(app),
    await publishExam(app, { ...fields, classOnly: true }),
  ];
  const assignment = await room.assign('exam', exam, times);
  const change = (body: object) => room.teacher.put(`/admin/assignments/${assignment.id}`, body);
  return { room, exam, assignment, change, pupil: await room.pupil() };
}

test('it is in no list or course, and does not exist for anyone outside the class', async () => {
  const { exam, room } = await setExam({ ...quiz([1]), name: 'Midterm', free: true });
  const outsider = await (await openClass(app)).pupil();
  expect((await outsider.get('/practice-tests?q=midterm')).body.total).toBe(0);
  await outsider.get(`/practice-tests/${exam.id}`).expect(refusal('not_found'));
  await start(outsider, exam).expect(refusal('not_found'));
  const units = [{ title: 'One', steps: [{ kind: 'exam', examId: exam.id }] }];
  await room.teacher
    .post('/admin/courses', { name: 'Path', level: 'beginner', units })
    .expect(refusal('validation_failed'));

  const later = await publishExam(app, quiz([1]));
  const course = await makeCourse(app, [
    { kind: 'lesson', title: 'Hello', body: 'Read.' },
    { kind: 'exam', examId: later.id },
  ]);
  await room.teacher.put(`/admin/practice-exams/${later.id}`, { classOnly: true }).expect(200);
  expect((await outsider.get(`/courses/${course.id}`).expect(200)).text).not.toContain(later.id);
});

test('it opens on time, is always timed, and is sat once, even after leaving and joining again', async () => {
  const { room, exam, pupil } = await setExam(undefined, { opensAt: inMinutes(60) });
  const absent = await room.pupil();
  expect((await detailsOf(pupil, exam)).sitting.state).toBe('scheduled');
  await start(pupil, exam).expect(refusal('exam_not_open'));
  app.advance(HOUR);
  const [one, twin] = await Promise.all([sit(pupil, exam, 'practice'), sit(pupil, exam)]);
  expect([one.mode, twin.id]).toEqual(['timed', one.id]);
  await one.submit();
  await pupil.delete(`/classes/${room.id}/membership`).expect(204);
  await room.join(pupil).expect(200);
  for (const mode of ['timed', 'practice'])
    await start(pupil, exam, mode).expect(refusal('exam_sat'));
  app.advance(DAY);
  await start(absent, exam).expect(refusal('exam_missed'));
  await start(pupil, exam, 'practice').expect(refusal('exam_sat'));
});

test('it needs a plan like any paid exam', async () => {
  const { room, exam } = await setExam();
  const without = await app.signIn('student');
  await room.join(without).expect(200);
  await start(without, exam).expect(refusal('subscription_required'));
  expect((await without.get('/study/assignments')).body.items).toMatchObject([{ locked: true }]);
});

test('no route tells a learner a key, an outcome or a score before it is due', async () => {
  const questions = [
    choice('One', 0, { points: 7.25, explanation: 'SECRET' }),
    choice('Two', 1, { explanation: 'SECRET' }),
  ];
  const essay = { kind: 'essay', text: 'Write', points: 5, modelAnswer: 'SECRET' };
  const { room, exam, pupil } = await setExam({ sections: [{ questions: [...questions, essay] }] });
  const attempt = await sit(pupil, exam);
  const handed = await attempt.hand([0, 3, '안녕하세요']);
  expect(handed).toMatchObject({ status: 'submitted', withheldUntil: expect.any(String) });
  const marking = `/admin/attempts/${attempt.id}/marks/${attempt.questions[2].id}`;
  expect(
    (await room.teacher.put(marking, { points: 4, comment: 'SECRET' }).expect(200)).body.score,
  ).toBe(11.25);

  const telling = [
    attempt.address,
    `/practice-tests/${exam.id}`,
    '/progress/tests',
    '/study/missed-questions',
    '/study/assignments',
    '/profile/export',
  ];
  const tells = async (path: string) =>
    /SECRET|11\.25|"misses"/.test((await pupil.get(path).expect(200)).text);
  const [miss] = await app.rows('missedquestions', { questionId: attempt.questions[1].id });
  const retry = () =>
    pupil.post(`/study/missed-questions/${miss._id.toString()}/answer`, { value: 1 });
  const selfScore = () =>
    pupil.put(`${attempt.address}/self-scores/${attempt.questions[2].id}`, { scores: [1] });

  // At the due time itself, a classmate's save may still be on its way.
  app.advance(DAY);
  expect(JSON.stringify([handed, await attempt.submit()])).not.toMatch(/SECRET|"score"/);
  expect(await Promise.all(telling.map(tells))).not.toContain(true);
  await retry().expect(refusal('not_found'));
  await selfScore().expect(refusal('answers_withheld'));

  app.advance(16 * SECOND);
  expect(await Promise.all(telling.map(tells))).not.toContain(false);
  await retry().expect(200);
  await selfScore().expect(200);
});

test('no section outlasts the due time, and a running clock follows a new one', async () => {
  const { exam, pupil, change } = await setExam({}, { dueAt: inMinutes(25) });
  const attempt = await sit(pupil, exam);
  const ends = async () =>
    (await attempt.read()).sections.map(
      ({ endsAt }) => (Date.parse(endsAt) - Date.parse(attempt.startedAt)) / MINUTE,
    );
  expect(await ends()).toEqual([10, 25, 25]);
  app.advance(2 * MINUTE);
  await pupil.post(`${attempt.address}/sections/${attempt.sections[0].id}/finish`).expect(200);
  expect(await ends()).toEqual([2, 22, 25]);
  await change({ dueAt: inMinutes(600) }).expect(200);
  expect(await ends()).toEqual([2, 22, 52]);
  await change({ dueAt: inMinutes(3) }).expect(200);
  expect(await ends()).toEqual([2, 5, 5]);
  app.advance(4 * MINUTE);
  await attempt.save(1, 3).expect(refusal('attempt_closed'));
  expect((await attempt.read()).result.timedOut).toBe(true);
});

test('a later due time withholds for longer, but hides nothing that is already out', async () => {
  const { room, exam, pupil, change } = await setExam(undefined, { dueAt: inMinutes(10) });
  const attempt = await sit(pupil, exam);
  await attempt.hand([1, 0]);
  const seen = async () => [
    (await attempt.read()).score,
    (await pupil.get('/study/missed-questions')).body.total,
  ];
  await change({ dueAt: inMinutes(30) }).expect(200);
  app.advance(20 * MINUTE);
  expect(await seen()).toEqual([undefined, 0]);
  app.advance(11 * MINUTE);
  await change({ dueAt: inMinutes(30) }).expect(200);
  expect(await seen()).toEqual([2, 1]);
  await start(await room.pupil(), exam).expect(200);
});

test('deleted and set again for later, it keeps its attempts and their answers back', async () => {
  const { room, exam, pupil, assignment } = await setExam(undefined, { dueAt: inMinutes(10) });
  const attempt = await sit(pupil, exam);
  await attempt.hand([1, 0]);
  await room.teacher.delete(`/admin/assignments/${assignment.id}`).expect(200);
  await room.assign('exam', exam, { dueAt: inMinutes(30) });
  await room.wait(20 * MINUTE);
  expect((await attempt.read()).result).toBeUndefined();
  expect((await pupil.get('/study/missed-questions')).body.total).toBe(0);
  await start(pupil, exam).expect(refusal('exam_sat'));
  expect((await room.gradebook()).items[0].work).toMatchObject([{ score: 2, total: 3 }]);

  // Once it was due, setting it again is a new sitting.
  await room.wait(11 * MINUTE);
  await room.assign('exam', exam);
  expect((await attempt.read()).score).toBe(2);
  await start(pupil, exam).expect(200);
});

test('an old sitting cannot be reopened beside a new one', async () => {
  const { room, exam, change } = await setExam(undefined, { dueAt: inMinutes(10) });
  await room.wait(11 * MINUTE);
  await room.assign('exam', exam);
  const { body } = await change({ dueAt: inMinutes(5) }).expect(refusal('validation_failed'));
  expect(body.errors).toHaveProperty('dueAt');
  await change({ note: 'Last week' }).expect(200);
});

test('a reopened sitting keeps back the answers of a later one that was deleted', async () => {
  const { room, exam, pupil, change } = await setExam(undefined, { dueAt: inMinutes(10) });
  const absent = await room.pupil();
  await (await sit(pupil, exam)).hand([0, 1]);
  await room.wait(11 * MINUTE);
  const second = await room.assign('exam', exam, { dueAt: inMinutes(10) });
  const attempts = [await sit(pupil, exam), await sit(absent, exam)];
  for (const attempt of attempts) await attempt.hand([1, 0]);
  await room.teacher.delete(`/admin/assignments/${second.id}`).expect(200);
  await change({ dueAt: inMinutes(30) }).expect(200);
  const scores = () => Promise.all(attempts.map(async (one) => (await one.read()).score));

  await room.wait(20 * MINUTE);
  expect(await scores()).toEqual([undefined, undefined]);
  await start(absent, exam).expect(refusal('exam_sat'));
  const counted = (await room.gradebook()).items.map(({ work }) => work[0].score);
  expect(counted.toSorted((a, b) => a - b)).toEqual([1, 2]);
  await room.wait(11 * MINUTE);
  expect(await scores()).toEqual([2, 2]);
});

test('a teacher allows a resit, and the new attempt is the one that counts', async () => {
  const { room, exam, pupil, assignment, change } = await setExam();
  const allow = () =>
    room.teacher.post(`/admin/assignments/${assignment.id}/resits`, { userId: pupil.id });
  const first = await sit(pupil, exam);
  await allow().expect(refusal('attempt_open'));
  await first.submit();
  await allow().expect(204);
  await change({ dueAt: inMinutes(2 * 24 * 60) }).expect(200);
  await room.wait(DAY + HOUR);
  expect((await first.read()).result).toBeUndefined();
  await (await sit(pupil, exam)).hand([0, 0]);
  expect((await room.gradebook()).items[0].work).toMatchObject([{ score: 3, total: 3 }]);
  await room.wait(DAY);
  await allow().expect(refusal('assignment_due'));
});

test('an exam cannot change sides in a way that gives its answers away', async () => {
  const { room, exam } = await setExam();
  const turn = ({ id }, classOnly: boolean) =>
    room.teacher.put(`/admin/practice-exams/${id}`, { classOnly });
  expect((await turn(exam, false).expect(400)).body.errors).toHaveProperty('classOnly');
  await room.wait(DAY);
  await turn(exam, false).expect(400);
  app.advance(MINUTE);
  await turn(exam, false).expect(200);

  // A practice left open could be submitted later, to read the keys.
  const seen = await publishExam(app, quiz([1]));
  await sit(await newLearner(app), seen, 'practice');
  expect((await turn(seen, true).expect(400)).body.errors).toHaveProperty('classOnly');
});
