import { beforeEach, expect, test } from 'vitest';
import { MINUTE } from '../../platform/clock';
import { routes } from '../../routes';
import { openClass, sendSentence } from '../../testing/classroom';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { requestFor } from '../../testing/sample-requests';
import { publishExam, sit } from '../../testing/sitting';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();

const ESSAY = [0, null, null, null, '주말에 등산을 합니다.'];

const queueOf = async (staff, filter: object = { marked: false }, more = {}) =>
  (
    await staff
      .get('/admin/marking')
      .query({ filter: JSON.stringify(filter), sort: '["createdAt","ASC"]', ...more })
      .expect(200)
  ).body;
const newsOf = async (learner) =>
  (await learner.get('/notifications')).body.items.filter(({ kind }) => kind === 'marked');

beforeEach(async () => {
  for (const name of ['sentences', 'attempts']) await app.erase(name);
});

test('sentences and essays wait in one queue, and a mark reaches the learner and the gradebook', async () => {
  const [room, group, exam] = [await openClass(app), await makeGroup(app), await publishExam(app)];
  const pupil = await room.pupil();
  await room.assign('exam', exam);
  const attempt = await sit(pupil, exam);
  await attempt.hand(ESSAY);
  app.advance(MINUTE);
  const answerId = await sendSentence(pupil, group.words[0]);
  await pupil.answer(group.words[1], '친구를 만나요.', { exercise: 'write-sentence' }).expect(200);

  const [essay, sentence, ...rest] = await queueOf(room.teacher);
  expect([essay, sentence, rest]).toMatchObject([
    { kind: 'essay', id: attempt.id, text: ESSAY[4], maxPoints: 30, classes: [{ id: room.id }] },
    { kind: 'sentence', title: '학교', learner: { id: pupil.id }, points: null },
    [],
  ]);
  expect(await queueOf(room.teacher, {}, { range: '[1,1]' })).toEqual([sentence]);
  expect((await room.read()).toMark).toBe(2);
  expect((await room.gradebook()).items).toMatchObject([
    { average: null, work: [{ awaiting: 1 }] },
  ]);

  const mark = (body: object) => room.teacher.put(`/admin/sentences/${sentence.id}/mark`, body);
  await mark({ points: 10.5 }).expect(400);
  await mark({ points: 6 }).expect(200);
  await mark({ points: 7.5, comment: 'Mind 에.', correction: '저는 학교에 가요.' }).expect(200);
  await room.teacher
    .put(`/admin/attempts/${essay.id}/marks/${attempt.questions[4].id}`, { points: 21 })
    .expect(200);

  expect(await queueOf(room.teacher)).toEqual([]);
  expect(await queueOf(room.teacher, { marked: true })).toMatchObject([
    { points: 21 },
    { points: 7.5 },
  ]);
  expect((await newsOf(pupil)).map(({ subject }) => subject)).toEqual(['Mock exam', '학교']);
  expect((await pupil.get('/study/sentences?marked=true')).body.items).toMatchObject([
    { mark: { points: 7.5, comment: 'Mind 에.', correction: '저는 학교에 가요.' } },
  ]);
  await pupil
    .delete(`/study/sentences/${answerId}/comment-request`)
    .expect(refusal('sentence_marked'));
  expect((await room.gradebook()).items).toMatchObject([
    { average: 0.5, work: [{ score: 25, total: 50 }], sentences: { marked: 1, mean: 7.5 } },
  ]);
});

test("work goes to the class that was set it, else to its learner's classes, else to every teacher", async () => {
  const [a, b, admin] = [await openClass(app), await openClass(app), await app.signIn('admin')];
  const [set, free] = [await makeGroup(app), await makeGroup(app)];
  const inBoth = await a.pupil();
  await b.join(inBoth).expect(200);
  await a.assign('vocabulary', set);
  await sendSentence(inBoth, set.words[0]);
  await sendSentence(inBoth, free.words[1]);
  await sendSentence(await newLearner(app), free.words[2]);
  const titles = async (staff, filter?: object) =>
    (await queueOf(staff, filter)).map(({ title }) => title);
  const stranger = await app.signIn('teacher');

  expect(await titles(a.teacher)).toEqual(['학교', '친구', '먹다']);
  expect(await titles(b.teacher)).toEqual(['친구', '먹다']);
  expect(await titles(stranger)).toEqual(['먹다']);
  expect(await titles(admin, { classId: a.id })).toEqual(['학교', '친구']);
  expect(await titles(a.teacher, { classId: 'none' })).toEqual(['먹다']);
  expect(await titles(b.teacher, { classId: a.id })).toEqual([]);
  expect((await queueOf(b.teacher))[0].classes).toEqual([{ id: b.id, name: b.name }]);

  await a.teacher.delete(a.address).expect(200);
  expect(await titles(stranger)).toEqual(['학교', '먹다']);
});

test("no route of the console gives a teacher anything of another's class", async () => {
  const room = await openClass(app, undefined, { name: 'Private class' });
  const [group, exam] = [await makeGroup(app), await publishExam(app, { classOnly: true })];
  const [pupil, assignment] = [await room.pupil(), await room.assign('exam', exam)];
  const attempt = await sit(pupil, exam);
  await attempt.hand(ESSAY);
  const report = (
    await pupil.put(`${attempt.address}/reports/${attempt.questions[0].id}`, { reason: 'key' })
  ).body;
  await sendSentence(pupil, group.words[0]);
  // A changed key, so that the regrade's preview has a score to show.
  exam.sections[0].questions[0].correct = 1;
  await room.teacher
    .put(`/admin/practice-exams/${exam.id}`, { sections: exam.sections })
    .expect(200);
  const sentence = (await queueOf(room.teacher, { kind: 'sentence' }))[0];
  const memberId = (await room.gradebook()).items[0].id;
  const ids = [room, assignment, attempt, sentence, report, exam, pupil].map(({ id }) => id);
  const secrets = new RegExp(
    [room.name, room.code, pupil.email, ESSAY[4], sentence.text].join('|'),
  );

  async function leaksTo(teacher) {
    const leaks = new Set<string>();
    for (const { key, endpoint } of routes) {
      if (endpoint.access !== 'staff' || !key.startsWith('GET')) continue;
      for (const id of key.includes('{id}') ? ids : ['']) {
        const query = 'format' in endpoint.query.shape ? { format: 'csv' } : {};
        const { text } = await requestFor(teacher, key, { params: { id }, query });
        if (secrets.test(text ?? '')) leaks.add(key);
      }
    }
    return [...leaks];
  }
  const other = (await openClass(app)).teacher;
  expect((await leaksTo(room.teacher)).length).toBeGreaterThan(15);
  expect(await leaksTo(other)).toEqual([]);
  expect((await other.get(`/admin/practice-exams/${exam.id}/statistics`)).body.learners).toBe(0);
  for (const [name, filter] of [
    ['classes', { teacherId: room.teacherId }],
    ['classes', { id: [room.id] }],
    ['assignments', { classId: room.id }],
  ] as const)
    expect(
      (
        await other
          .get(`/admin/${name}`)
          .query({ filter: JSON.stringify(filter) })
          .expect(200)
      ).body,
    ).toEqual([]);

  const work = {
    classId: room.id,
    kind: 'vocabulary',
    contentId: group.id,
    dueAt: assignment.dueAt,
  };
  const changes = [
    () => other.put(room.address, { name: 'Mine' }),
    () => other.delete(room.address),
    () => other.post(`${room.address}/code`),
    () => other.delete(`${room.address}/members/${memberId}`),
    () => other.post('/admin/assignments', work),
    () => other.put(`/admin/assignments/${assignment.id}`, { note: 'Mine' }),
    () => other.delete(`/admin/assignments/${assignment.id}`),
    () => other.post(`/admin/assignments/${assignment.id}/resits`, { userId: pupil.id }),
    () => other.put(`/admin/sentences/${sentence.id}/mark`, { points: 1 }),
    () =>
      other.put(`/admin/attempts/${attempt.id}/marks/${attempt.questions[4].id}`, { points: 1 }),
    () => other.put(`/admin/question-reports/${report.id}`, { resolved: true }),
  ];
  for (const change of changes) await change().expect(refusal('not_found'));
});
