import { expect, test } from 'vitest';
import { makeCourse, makeGrammarGroup, makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
const DAY = 86_400_000;
const lesson = { kind: 'lesson', title: 'Hangul', body: 'Forty letters.' };
const words = ({ id }: { id: string }) => ({ kind: 'vocabulary', groupId: id });
const stepsOf = (course) => course.units.flatMap(({ steps }) => steps);
const pathOf = async (who, { id }) => (await who.get(`/courses/${id}`).expect(200)).body;
const lessonUrl = (course, at = 0) => `/courses/${course.id}/lessons/${stepsOf(course)[at].id}`;

test('Continue leads to new material, then to what was missed, then nowhere', async () => {
  const group = await makeGroup(app);
  const course = await makeCourse(app, [words(group), lesson]);
  const [first, second] = stepsOf(course);
  const learner = await newLearner(app);
  expect((await pathOf(learner, course)).nextStepId).toBe(first.id);

  for (const [at, given] of ['학교', '친구', '바다'].entries())
    await learner.answer(group.words[at], given).expect(200);
  const path = await pathOf(learner, course);
  expect(stepsOf(path)[0]).toMatchObject({ status: 'inProgress', seen: 3, known: 2, total: 3 });
  expect(path.nextStepId).toBe(second.id);

  const { body } = await learner.put(`${lessonUrl(course, 1)}/completion`).expect(200);
  expect(body.nextStepId).toBe(first.id);
  app.advance(60_000);
  await learner.answer(group.words[2], '먹다').expect(200);
  expect((await pathOf(learner, course)).nextStepId).toBeNull();
  expect((await pathOf(await newLearner(app), course)).nextStepId).toBe(first.id);
});

test('a group that is deleted, unpublished or emptied leaves the path, with a unit that held nothing else', async () => {
  const [deleted, hidden, emptied] = [
    await makeGroup(app),
    await makeGroup(app),
    await makeGroup(app),
  ];
  const units = [
    { title: 'Gone', steps: [words(deleted), words(emptied)] },
    { title: 'Stays', steps: [words(hidden), lesson] },
  ];
  const course = await makeCourse(app, [], { name: 'Shrinking', units });
  const teacher = await app.signIn('teacher');
  await teacher.delete(`/admin/vocabulary-groups/${deleted.id}`).expect(200);
  await teacher.put(`/admin/vocabulary-groups/${hidden.id}`, { status: 'draft' }).expect(200);
  for (const { id } of emptied.words) await teacher.delete(`/admin/words/${id}`).expect(200);

  const learner = await newLearner(app);
  expect(await pathOf(learner, course)).toMatchObject({
    skills: ['read'],
    stepCount: 1,
    units: [{ title: 'Stays', steps: [{ kind: 'lesson' }] }],
  });
  expect((await app.anonymous.get('/courses?q=shrinking&skill=vocabulary')).body.total).toBe(0);
  await teacher.put(`/admin/vocabulary-groups/${hidden.id}`, { status: 'published' }).expect(200);
  expect((await pathOf(learner, course)).stepCount).toBe(2);
});

test('a draft is for staff alone, and a lesson is found only under its own course', async () => {
  const [draft, other] = [
    await makeCourse(app, [lesson], { status: 'draft' }),
    await makeCourse(app, [lesson]),
  ];
  const learner = await newLearner(app);
  for (const url of [
    `/courses/${draft.id}`,
    lessonUrl(draft),
    lessonUrl({ ...draft, id: other.id }),
  ])
    await learner.get(url).expect(404);
  await learner.put(`${lessonUrl(draft)}/completion`).expect(404);
  await (await app.signIn('teacher')).get(lessonUrl(draft)).expect(200);
});

test('without a plan only the free steps open, and Continue prefers them', async () => {
  const [paid, free] = [await makeGroup(app), await makeGroup(app, { free: true })];
  const course = await makeCourse(app, [
    lesson,
    words(paid),
    { ...lesson, free: true },
    words(free),
  ]);
  const student = await app.signIn('student');
  const path = await pathOf(student, course);
  expect(stepsOf(path).map(({ locked }) => locked)).toEqual([true, true, false, false]);
  expect(path).toMatchObject({ locked: true, nextStepId: stepsOf(course)[2].id });
  expect(JSON.stringify(path)).not.toContain(lesson.body);
  await student.get(lessonUrl(course)).expect(refusal('subscription_required'));
  await student.put(`${lessonUrl(course)}/completion`).expect(refusal('subscription_required'));
  await student.get(lessonUrl(course, 2)).expect(200);
  await student.get(lessonUrl(await makeCourse(app, [lesson], { free: true }))).expect(200);
});

test('a plan opens its own language until it ends, and progress outlasts it', async () => {
  const [course, english] = [
    await makeCourse(app, [lesson]),
    await makeCourse(app, [lesson], { language: 'en' }),
  ];
  const learner = await newLearner(app);
  await learner.get(lessonUrl(english)).expect(refusal('subscription_required'));
  await learner.put(`${lessonUrl(course)}/completion`).expect(200);
  app.advance(8 * DAY);
  await learner.get(lessonUrl(course)).expect(refusal('subscription_required'));
  expect(stepsOf(await pathOf(learner, course))).toMatchObject([
    { locked: true, status: 'completed' },
  ]);
});

test('a reading counts once however it is sent, and goes with its user', async () => {
  const course = await makeCourse(app, [lesson]);
  const [learner, other] = [await newLearner(app), await newLearner(app)];
  const before = (await app.rows('lessonReadings')).length;
  await Promise.all(
    [learner, learner, learner, other].map((who) =>
      who.put(`${lessonUrl(course)}/completion`).expect(200),
    ),
  );
  expect(await app.rows('lessonReadings')).toHaveLength(before + 2);
  await (await app.signIn('admin')).delete(`/admin/users/${learner.id}`).expect(200);
  expect(
    (await app.rows('lessonReadings')).slice(before).map(({ userId }) => String(userId)),
  ).toEqual([other.id]);
});

test('the catalogue filters by title in any language, level and skill, together', async () => {
  await app.erase('courses');
  const grammar = await makeGrammarGroup(app);
  await makeCourse(app, [words(await makeGroup(app))], {
    name: 'Words',
    translations: { name: { vi: 'Từ vựng đời sống' } },
  });
  await makeCourse(app, [{ kind: 'grammar', groupId: grammar.id }], {
    name: 'Patterns (2)',
    level: 'advanced',
  });
  await makeCourse(app, [lesson], { name: 'Stories', free: true });
  await makeCourse(app, [lesson], { name: 'Draft', status: 'draft' });

  const cases = {
    '': ['Words', 'Patterns (2)', 'Stories'],
    'q=doi song': ['Words'],
    'q=(2': ['Patterns (2)'],
    'q=.*': [],
    'level=beginner': ['Words', 'Stories'],
    'skill=read': ['Patterns (2)', 'Stories'],
    'skill=write': ['Words', 'Patterns (2)'],
    'skill=listen': ['Words'],
    'skill=speak': ['Words'],
    'skill=vocabulary': ['Words'],
    'skill=grammar': ['Patterns (2)'],
    'skill=read&level=beginner': ['Stories'],
    'skill=read&q=words': [],
    'perPage=2&page=2': ['Stories'],
  };
  for (const [query, names] of Object.entries(cases)) {
    const { body } = await app.anonymous.get(`/courses?${query}`).expect(200);
    expect([query, body.items.map(({ name }) => name)]).toEqual([query, names]);
  }
  const { body } = await app.anonymous.get('/courses');
  expect(body.items.map(({ locked }) => locked)).toEqual([true, true, false]);
  await app.anonymous.get('/courses?skill=dance').expect(refusal('validation_failed'));
});
