import { beforeAll, expect, test } from 'vitest';
import { makeCourse, makeGrammarGroup, makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let teacher: Awaited<ReturnType<typeof app.signIn>>;
beforeAll(async () => {
  teacher = await app.signIn('teacher');
});

const lesson = (title = 'Hangul') => ({ kind: 'lesson', title, body: `About ${title}` });
const words = ({ id }: { id: string }) => ({ kind: 'vocabulary', groupId: id });
const unit = (...steps: object[]) => ({ title: 'Unit', steps });
const create = (fields: object) =>
  teacher.post('/admin/courses', { name: 'A course', level: 'beginner', ...fields });

test('a name and a level make a paid Korean draft, and each is required', async () => {
  const { body } = await create({}).expect(201);
  expect(body).toMatchObject({
    language: 'ko',
    status: 'draft',
    free: false,
    units: [],
    skills: [],
  });
  const refused = await teacher.post('/admin/courses', {}).expect(refusal('validation_failed'));
  expect(Object.keys(refused.body.errors).sort()).toEqual(['level', 'name']);
});

test('a step is refused by its place when its group is missing, repeated, of another kind or language', async () => {
  const [group, grammar, english] = [
    await makeGroup(app),
    await makeGrammarGroup(app),
    await makeGroup(app, { language: 'en', words: [{ word: 'cat', meanings: { vi: 'mèo' } }] }),
  ];
  const { body } = await create({
    units: [
      unit(words(group), words({ id: 'a'.repeat(24) })),
      unit(words(group), words(grammar), words(english)),
    ],
  }).expect(refusal('validation_failed'));
  expect(Object.keys(body.errors).sort()).toEqual(
    ['0.steps.1', '1.steps.0', '1.steps.1', '1.steps.2'].map((at) => `units.${at}.groupId`),
  );

  const course = await makeCourse(app, [words(group)]);
  await teacher
    .put(`/admin/courses/${course.id}`, { language: 'en' })
    .expect(refusal('validation_failed'));
});

test('publishing needs something to study in every unit', async () => {
  const draft = await makeGroup(app, { status: 'draft' });
  for (const units of [[], [unit(lesson()), unit()], [unit(words(draft))]]) {
    await create({ units, status: 'published' }).expect(refusal('course_empty'));
    const { body } = await create({ units }).expect(201);
    await teacher
      .put(`/admin/courses/${body.id}`, { status: 'published' })
      .expect(refusal('course_empty'));
  }
});

test('an edit that leaves the units out keeps them, lessons included', async () => {
  const course = await makeCourse(app, [
    { ...lesson(), translations: { body: { vi: 'Chữ Hàn' } } },
  ]);
  const { body } = await teacher
    .put(`/admin/courses/${course.id}`, { name: 'Renamed' })
    .expect(200);
  expect(body).toEqual({ ...course, name: 'Renamed' });
  expect(body.units[0].steps[0]).toMatchObject({
    body: 'About Hangul',
    translations: { body: { vi: 'Chữ Hàn' } },
  });
  const { id, kind, title, free } = body.units[0].steps[0];
  const steps = [{ id, kind, title, free, translations: { title: {} } }];
  for (const sort of ['["createdAt","ASC"]', '["name","ASC"]']) {
    const listed = await teacher.get('/admin/courses').query({ filter: '{"q":"renamed"}', sort });
    expect(listed.body).toEqual([{ ...body, units: [{ ...body.units[0], steps }] }]);
  }
});

test('steps keep their progress when they move, and a copied step starts afresh', async () => {
  const group = await makeGroup(app);
  const course = await makeCourse(app, [lesson('One'), words(group), lesson('Two')]);
  const [one, vocabulary, two] = course.units[0].steps;
  const learner = await newLearner(app);
  await learner.put(`/courses/${course.id}/lessons/${one.id}/completion`).expect(200);
  await learner.answer(group.words[0], '학교').expect(200);

  await teacher
    .put(`/admin/courses/${course.id}`, {
      units: [unit(two, vocabulary), unit(one, { ...one, title: 'Copy' })],
    })
    .expect(200);
  const { body } = await learner.get(`/courses/${course.id}`).expect(200);
  expect(body.units).toMatchObject([
    {
      steps: [
        { id: two.id, status: 'notStarted' },
        { id: vocabulary.id, status: 'inProgress', known: 1 },
      ],
    },
    {
      steps: [
        { id: one.id, status: 'completed' },
        { title: 'Copy', status: 'notStarted' },
      ],
    },
  ]);
  expect((await learner.get(`/courses/${course.id}/lessons/${two.id}`)).body.body).toBe(
    'About Two',
  );
});

test('a course can still be edited after one of its groups is deleted', async () => {
  const group = await makeGroup(app);
  const course = await makeCourse(app, [], { units: [unit(words(group)), unit(lesson())] });
  await teacher.delete(`/admin/vocabulary-groups/${group.id}`).expect(200);
  await teacher
    .put(`/admin/courses/${course.id}`, { units: course.units.toReversed() })
    .expect(200);
});

test('deleting a course leaves its groups', async () => {
  const group = await makeGroup(app);
  const course = await makeCourse(app, [words(group)]);
  await teacher.delete(`/admin/courses/${course.id}`).expect(200);
  await teacher.get(`/courses/${course.id}`).expect(404);
  await teacher.get(`/vocabulary-groups/${group.id}`).expect(200);
});

test('sixty units with a lesson of the greatest length in three languages are saved and saved again', async () => {
  const long = (text: string) => text.repeat(10_000).slice(0, 10_000);
  const full = {
    ...lesson(),
    body: long('Word.'),
    translations: { body: { vi: long('Tiếng.'), ko: long('한국어') } },
  };
  const units = Array.from({ length: 60 }, () => unit(full));
  const course = await makeCourse(app, [], { units });
  const reversed = course.units.toReversed();
  const { body } = await teacher
    .put(`/admin/courses/${course.id}`, { units: reversed })
    .expect(200);
  expect(body.units).toEqual(reversed);
  await create({ units: units.map(() => unit(full, full)) }).expect(refusal('body_too_large'));
});
