import { Types } from 'mongoose';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/clock';
import { makeCourse, makeGroup, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { post } from '../../testing/sidewalk';
import { publishExam, quiz, sit } from '../../testing/sitting';
import { refusal, testApp } from '../../testing/test-app';
import { submit } from '../exams/service';

const app = testApp();
const home = async () => (await app.anonymous.get('/home').expect(200)).body;

async function named(displayName: string) {
  const learner = await newLearner(app);
  await learner.put('/profile', { displayName }).expect(200);
  return learner;
}

test('a new school invents nothing', async () => {
  expect(await home()).toEqual({
    learners: [],
    courses: [],
    vocabulary: [],
    grammar: [],
    posts: [],
    reviews: [],
    plans: [],
  });
});

test('learners rank by recent work that repeating cannot farm, under a name that they chose', async () => {
  const { words } = await makeGroup(app, { free: true, words: someWords(4) });
  const exam = await publishExam(app, quiz([1, 9]));
  const [steady, farmer, sitter, nameless] = [
    await named('Steady'),
    await named('Farmer'),
    await named('Sitter'),
    await newLearner(app),
  ];
  for (const word of words) for (const one of [steady, nameless]) await one.rate(word);
  for (const _ of [1, 2]) {
    for (const _word of words) await farmer.rate(words[0], 'easy');
    app.advance(DAY);
  }
  for (const mode of ['practice', 'timed']) await (await sit(farmer, exam, mode)).hand([0, 0]);
  for (const sheet of [[0], [0, 0]]) await (await sit(sitter, exam)).hand(sheet);
  const ranking = async () =>
    (await home()).learners.map(({ member, points }) => `${member.name} ${points}`);
  expect(await ranking()).toEqual(['Sitter 5', 'Steady 4', 'Farmer 1']);
  expect(JSON.stringify(await home())).not.toMatch(/@|person-/);
  await sitter.put('/profile', { ranked: false }).expect(200);
  expect(await ranking()).toEqual(['Steady 4', 'Farmer 1']);
  app.advance(6 * DAY);
  expect(await ranking()).toEqual([]);
});

test('keys from a practice that was submitted just as the clock started earn no points', async () => {
  const [exam, peeker] = [await publishExam(app, quiz([1])), await named('Peeker')];
  const practice = await sit(peeker, exam, 'practice');
  const timed = await sit(peeker, exam);
  const [_id, userId] = [practice.id, peeker.id].map((id: string) => new Types.ObjectId(id));
  await submit(app.ctx, { _id, userId });
  await timed.hand([(await practice.read()).result.review[0].correct]);
  expect((await home()).learners).toEqual([]);
});

test('content ranks by its recent learners, and goes as soon as it is unpublished or hidden', async () => {
  app.advance(31 * DAY);
  const [quiet, busy] = [
    await makeGroup(app, { free: true }),
    await makeGroup(app, { free: true }),
  ];
  const courses = [];
  for (const { id } of [quiet, busy])
    courses.push(await makeCourse(app, [{ kind: 'vocabulary', groupId: id }]));
  const [one, two] = [await newLearner(app), await newLearner(app)];
  for (const word of quiet.words) await one.rate(word);
  for (const learner of [one, two]) await learner.rate(busy.words[0]);
  const written = await post(one);
  expect(await home()).toMatchObject({
    vocabulary: [{ id: busy.id }, { id: quiet.id }, {}],
    courses: [{ id: courses[1].id }, { id: courses[0].id }],
    posts: [{ id: written.id }],
  });
  const teacher = await app.signIn('teacher');
  await teacher.put(`/admin/vocabulary-groups/${busy.id}`, { status: 'draft' }).expect(200);
  await teacher.put(`/admin/posts/${written.id}`, { hidden: true }).expect(200);
  expect(await home()).toMatchObject({ vocabulary: [{ id: quiet.id }, {}], posts: [] });
});

test('a review is by someone who has studied, and shows only in the words that an admin approved', async () => {
  const [learner, admin] = [await named('Hồng'), await app.signIn('admin')];
  const write = (body: string) => learner.put('/review', { rating: 4, body });
  await write('Never tried it at all.').expect(refusal('review_needs_study'));
  await learner.rate((await makeGroup(app)).words[0]);
  const { writtenAt } = (await write('Short daily rounds.').expect(200)).body.review;
  expect((await home()).reviews).toEqual([]);
  const approve = () =>
    admin.put(`/admin/reviews/${learner.id}`, { status: 'approved', writtenAt, body: 'Perfect!' });
  await approve().expect(200);
  expect((await home()).reviews).toMatchObject([
    { author: { name: 'Hồng' }, rating: 4, body: 'Short daily rounds.' },
  ]);
  app.advance(MINUTE);
  await write('Visit my shop instead.').expect(200);
  await approve().expect(refusal('review_changed'));
  expect((await home()).reviews).toEqual([]);
});
