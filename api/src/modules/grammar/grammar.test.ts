import { beforeAll, expect, test } from 'vitest';
import { makeGrammarGroup, makeGroup, POINTS } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let teacher;
beforeAll(async () => {
  teacher = await app.signIn('teacher');
});

test('anyone sees the published groups, and only a plan opens a paid one', async () => {
  const paid = await makeGrammarGroup(app, { name: 'Wishes' });
  const draft = await makeGrammarGroup(app, { name: 'Wishes to come', status: 'draft' });
  expect((await app.anonymous.get('/grammar-groups?q=wishes').expect(200)).body).toMatchObject({
    total: 1,
    items: [{ id: paid.id, kind: 'grammar', itemCount: 2, locked: true }],
  });
  const [unpaid, onTrial] = [await app.signIn('student'), await newLearner(app)];
  await unpaid.get(`/grammar-groups/${paid.id}`).expect(refusal('subscription_required'));
  await onTrial.get(`/grammar-groups/${draft.id}`).expect(refusal('not_found'));
  expect((await onTrial.get(`/grammar-groups/${paid.id}`).expect(200)).body.items).toMatchObject(
    POINTS,
  );
});

test.each([
  [{ title: ' ' }, 'title'],
  [{ content: '' }, 'content'],
  [{ examples: [] }, 'examples'],
  [{ examples: [{ text: '[가고] [싶어요]' }] }, 'examples.0.text'],
  [{ examples: [{ text: '가고 [싶어요' }] }, 'examples.0.text'],
  [{ groupId: '0'.repeat(24) }, 'groupId'],
])('a point with %j is refused at %s', async (fields, field) => {
  const { id } = await makeGrammarGroup(app, { points: [], status: 'draft' });
  const { body } = await teacher
    .post('/admin/grammar-items', { ...POINTS[0], groupId: id, ...fields })
    .expect(refusal('validation_failed'));
  expect(Object.keys(body.errors)).toEqual([field]);
});

test('a group is published only while it has a point', async () => {
  const { id, points } = await makeGrammarGroup(app, { points: [POINTS[0]] });
  const address = `/admin/grammar-groups/${id}`;
  await teacher.delete(`/admin/grammar-items/${points[0].id}`).expect(200);
  expect((await teacher.get(address)).body).toMatchObject({ status: 'draft', itemCount: 0 });
  await teacher.put(address, { status: 'published' }).expect(refusal('group_empty'));
});

test("an exercise of the other kind is refused, and the teacher's accepted answer is right", async () => {
  const [{ points }, { words }] = [await makeGrammarGroup(app), await makeGroup(app)];
  const learner = await newLearner(app);
  await learner.answer(points[1], '학교').expect(refusal('validation_failed'));
  await learner
    .answer(words[0], '학교', { exercise: 'cloze' })
    .expect(refusal('validation_failed'));
  const { body } = await learner.answer(points[1], '먹을 수 있습니다', { exercise: 'cloze' });
  expect(body).toEqual({ verdict: 'correct', notes: [], dueAt: expect.any(String) });
});
