import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/clock';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let group;
beforeAll(async () => {
  group = await makeGroup(app);
});

async function write(learner, text: string, word = group.words[0], id = randomUUID()) {
  app.advance(MINUTE);
  await learner.answer(word, text, { id, exercise: 'write-sentence' }).expect(200);
  return id;
}
const listOf = async (learner, query = '') =>
  (await learner.get(`/study/sentences${query}`).expect(200)).body;

test('sentences are listed once each, newest first, for their writer alone', async () => {
  const learner = await newLearner(app);
  await write(learner, '학교가 커요.', undefined, await write(learner, '학교가 커요.'));
  await write(learner, '학교');
  await write(learner, '학교을 좋아해요.');
  expect(await listOf(learner)).toMatchObject({
    total: 2,
    items: [
      {
        text: '학교을 좋아해요.',
        verdict: 'wrong',
        notes: [{ code: 'particle', wanted: '학교를' }],
      },
      { text: '학교가 커요.', word: '학교', language: 'ko', verdict: 'correct', sentAt: null },
    ],
  });
  expect((await listOf(learner, `?q=${encodeURIComponent('좋아')}`)).total).toBe(1);
  expect((await listOf(learner, `?groupId=${'0'.repeat(24)}`)).total).toBe(0);
  expect((await listOf(await newLearner(app))).total).toBe(0);
});

test('a slip in a particle does not count as forgetting the word', async () => {
  const learner = await newLearner(app);
  await write(learner, '학교가 커요.');
  await write(learner, '학교을 좋아해요.');
  expect((await learner.progress(group)).cards).toMatchObject([{ known: true }]);
});

test('only its writer can send a sentence to a teacher, or take it back', async () => {
  const [learner, other] = [await newLearner(app), await newLearner(app)];
  const address = `/study/sentences/${await write(learner, '학교가 커요.')}/comment-request`;
  await other.post(address).expect(refusal('not_found'));
  const sentAt = app.now().toISOString();
  await learner.post(address).expect(200);
  app.advance(MINUTE);
  expect((await learner.post(address).expect(200)).body.sentAt).toBe(sentAt);
  await other.delete(address).expect(refusal('not_found'));
  expect((await listOf(learner)).items[0].sentAt).toBe(sentAt);
  expect((await learner.delete(address).expect(200)).body.sentAt).toBeNull();
});

test('sentences outlast the plan and the group, and go with the account', async () => {
  const [learner, admin, own] = [
    await newLearner(app),
    await app.signIn('admin'),
    await makeGroup(app),
  ];
  await write(learner, '학교가 멀어요.', own.words[0]);
  await admin.delete(`/admin/vocabulary-groups/${own.id}`).expect(200);
  app.advance(8 * DAY);
  expect((await listOf(learner)).items).toMatchObject([{ word: '학교', text: '학교가 멀어요.' }]);
  await (await app.signIn('admin')).delete(`/admin/users/${learner.id}`).expect(200);
  expect((await app.rows('sentences')).map(({ text }) => text)).not.toContain('학교가 멀어요.');
});
