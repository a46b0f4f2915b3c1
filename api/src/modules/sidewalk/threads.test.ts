import { Types } from 'mongoose';
import { beforeEach, expect, test } from 'vitest';
import { nativeDatabase } from '../../platform/database/database';
import { workOf } from '../../testing/profiler';
import { comment, post, uploadPicture } from '../../testing/sidewalk';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let an, binh, asked;
beforeEach(async () => {
  [an, binh] = [await app.signIn('student'), await app.signIn('student')];
  asked = await post(an);
});

const thread = async (query: object = {}) =>
  (await binh.get(`/posts/${asked.id}/comments`).query(query).expect(200)).body;
const outline = async (query?: object) =>
  (await thread(query)).items.map(({ depth, body, state }) => `${depth} ${body || state}`);
const news = async (member) => (await member.get('/notifications').expect(200)).body;

test('replies follow their comment, which can be deleted without them', async () => {
  const first = await comment(binh, asked, 'first');
  await comment(binh, asked, 'second');
  const reply = await comment(an, asked, 'reply', first);
  const deep = await comment(binh, asked, 'deep', reply);
  expect(await outline()).toEqual(['0 first', '1 reply', '2 deep', '0 second']);
  expect(await outline({ from: deep.id, perPage: 2 })).toEqual(['1 reply', '2 deep']);

  await an.delete(`/comments/${first.id}`).expect(refusal('forbidden'));
  await binh.delete(`/comments/${first.id}`).expect(200);
  await an.delete(`/comments/${reply.id}`).expect(200);
  expect(await outline()).toEqual(['0 deleted', '1 deleted', '2 deep', '0 second']);
  expect(JSON.stringify(await thread())).not.toContain(an.id);
  await an
    .post(`/posts/${asked.id}/comments`, { body: 'late', parentId: first.id })
    .expect(refusal('validation_failed'));
  await binh.delete(`/comments/${deep.id}`).expect(200);
  expect(await outline()).toEqual(['0 second']);
  expect(await outline({ after: deep.id })).toEqual(['0 second']);
  expect((await an.get(`/posts/${asked.id}`)).body.commentCount).toBe(1);
});

test('members are told of replies to them, by display name and never by address', async () => {
  await binh.put('/profile', { displayName: binh.email }).expect(refusal('validation_failed'));
  await binh.put('/profile', { displayName: 'Bình' }).expect(200);
  const first = await comment(binh, asked);
  await comment(an, asked, 'Thanks', first);
  await comment(an, asked, 'To myself');
  expect(await news(an)).toMatchObject({
    unread: 1,
    items: [{ kind: 'comment', actor: { name: 'Bình' }, subject: asked.title }],
  });
  expect(await news(binh)).toMatchObject({
    unread: 1,
    items: [{ kind: 'reply', actor: { name: null } }],
  });
  await an
    .post('/notifications/read', { ids: [(await news(binh)).items[0].id] })
    .expect(200, { unread: 1 });
  await binh.post('/notifications/read').expect(200, { unread: 0 });
  expect(
    JSON.stringify([await thread(), await news(an), (await binh.get('/posts')).body]),
  ).not.toMatch(/@|person-/);
});

test('a member edits and deletes only their own, and shows only their own pictures', async () => {
  const own = await comment(an, asked);
  await binh.put(`/posts/${asked.id}`, { title: 'Mine' }).expect(refusal('forbidden'));
  await binh.delete(`/posts/${asked.id}`).expect(refusal('forbidden'));
  await binh.put(`/comments/${own.id}`, { body: 'Mine' }).expect(refusal('forbidden'));
  await an
    .put(`/posts/${asked.id}`, { pictureIds: [(await uploadPicture(binh)).id] })
    .expect(refusal('validation_failed'));
  await binh
    .post(`/posts/${(await post(binh)).id}/comments`, { body: 'x', parentId: own.id })
    .expect(refusal('validation_failed'));
  const { body } = await an
    .put(`/posts/${asked.id}`, { body: '<b>은</b>', pictureIds: [(await uploadPicture(an)).id] })
    .expect(200);
  expect(body).toMatchObject({
    title: asked.title,
    body: '<b>은</b>',
    html: null,
    editedAt: expect.any(String),
  });
  await app.anonymous.get(`/posts/${asked.id}/picture`).expect('Content-Type', /^image/);
  await an.delete(`/posts/${asked.id}`).expect(200);
  await app.anonymous.get(`/posts/${asked.id}/picture`).expect(refusal('not_found'));
  expect(await app.rows('comments', { postId: new Types.ObjectId(asked.id) })).toEqual([]);
});

test("a deleted account's writing stays, with no author", async () => {
  await comment(binh, asked, 'reply', await comment(an, asked, 'first'));
  await (await app.signIn('admin')).delete(`/admin/users/${an.id}`).expect(200);
  expect((await binh.get(`/posts/${asked.id}`)).body.author).toBeNull();
  expect((await thread()).items).toMatchObject([
    { body: 'first', author: null },
    { replyTo: null },
  ]);
});

test('a post with 2,000 comments opens in the same queries as one with 30, a page at a time', async () => {
  const teacher = await app.signIn('teacher');
  for (let parent, depth = 0; depth < 30; depth++)
    parent = await comment(teacher, asked, `depth ${depth}`, parent);
  const open = async (query?: object) => {
    const work = await workOf(async () => [
      await binh.get(`/posts/${asked.id}`),
      await thread(query),
    ]);
    expect(
      work.filter(({ collection, scans, sorts }) => collection === 'comments' && (scans || sorts)),
    ).toEqual([]);
    expect(Math.max(...work.map(({ documents }) => documents))).toBeLessThanOrEqual(25);
    return work
      .map(({ collection }) => String(collection))
      .filter((name) => name !== 'settings')
      .toSorted();
  };
  const few = await open();

  const [row] = await app.rows('comments', { postId: new Types.ObjectId(asked.id) });
  const copies = Array.from({ length: 1970 }, (_, at) => ({
    ...row,
    _id: new Types.ObjectId(),
    authorId: new Types.ObjectId(),
    path: (30 + at).toString(36).padStart(5, '0'),
  }));
  await nativeDatabase().collection('comments').insertMany(copies);
  expect(await open()).toEqual(few);
  expect(await open({ after: copies[1900]._id.toString() })).toHaveLength(few.length + 1);

  const seen = [];
  for (let after; after !== null;) {
    const { items, next } = await thread({ after, perPage: 100 });
    [after] = [next, seen.push(...items)];
  }
  expect([new Set(seen.map(({ id }) => id)).size, seen.length, seen[29].depth]).toEqual([
    2000, 2000, 29,
  ]);
});
