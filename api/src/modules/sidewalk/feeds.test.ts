import { FEEDS } from '@hangil/shared/sidewalk/constants';
import { beforeEach, expect, test } from 'vitest';
import { DAY, SECOND } from '../../platform/clock';
import { comment, post } from '../../testing/sidewalk';
import { testApp } from '../../testing/test-app';

const app = testApp();
let author, fans;
beforeEach(async () => {
  await app.erase('posts');
  author = await app.signIn('student');
  fans = await Promise.all([1, 2, 3].map(() => app.signIn('student')));
});

const read = async (query: object) =>
  (await app.anonymous.get('/posts').query(query).expect(200)).body;
const titles = async (query: object) =>
  (await read(query)).items.map(({ title }) => title).join(' ');
const like = (fan, { id }, liked = true) => fan.put(`/posts/${id}/like`, { liked }).expect(200);

async function write(...names: string[]) {
  const posts = [];
  for (const title of names) posts.push(await post(author, { title }));
  return posts;
}

test('popular counts all time and trending a week, and neither can be farmed', async () => {
  const [old, talked, farmed, pinned] = await write('old', 'talked', 'farmed', 'pinned', 'quiet');
  for (const fan of fans) await like(fan, old);
  await comment(fans[0], old);
  app.advance(8 * DAY);
  await comment(fans[0], talked);
  await like(fans[1], talked);
  await like(fans[2], old, false);
  for (const _ of [1, 2, 3]) {
    await Promise.all([like(fans[0], farmed), like(fans[0], farmed), like(author, farmed)]);
    await like(fans[0], farmed, false);
    await comment(author, farmed);
    await comment(fans[1], farmed);
  }
  await (
    await app.signIn('teacher')
  )
    .put(`/admin/posts/${pinned.id}`, { pinned: true })
    .expect(200);
  expect(await titles({ feed: 'popular' })).toBe('old talked farmed quiet pinned');
  expect(await titles({ feed: 'trending' })).toBe('talked farmed quiet pinned old');
  expect(await titles({ feed: 'trending', perPage: 1 })).toBe('talked');
  expect(await titles({ feed: 'trending', page: 2, perPage: 2 })).toBe('quiet pinned');
  expect(await titles({ feed: 'newest' })).toBe('quiet pinned farmed talked old');
  expect(await titles({})).toBe('pinned quiet farmed talked old');
  expect(await titles({ feed: 'popular', page: 2, perPage: 2 })).toBe('farmed quiet');
});

test.each(FEEDS)(
  'paging through %s neither repeats nor skips as posts come, go and are liked',
  async (feed) => {
    const posts = await write('a', 'b', 'c', 'd', 'e', 'f', 'g');
    for (const [at, fan] of fans.entries())
      for (const one of posts.slice(1, 2 + at)) await like(fan, one);
    await (
      await app.signIn('teacher')
    )
      .put(`/admin/posts/${posts[2].id}`, { pinned: true })
      .expect(200);
    const [expected, seen] = [(await read({ feed })).items.map(({ id }) => id), []];
    for (let cursor, turn = 0; cursor !== null; turn++) {
      const { items, next } = await read({ feed, perPage: 2, cursor });
      seen.push(...items.map(({ id }) => id));
      cursor = next;
      app.advance(SECOND);
      await post(fans[0]);
      await author.delete(`/posts/${items.at(-1).id}`).expect(200);
      if (turn > 0) continue;
      for (const fan of fans) {
        await like(fan, posts[0]);
        await like(fan, items[0], false);
      }
    }
    expect(seen).toEqual(expected);
  },
);

test('search ignores marks and reads signs as text, within a topic', async () => {
  const teacher = await app.signIn('teacher');
  const { body: topic } = await teacher.post('/admin/blog-topics', { name: 'Roads' }).expect(201);
  await post(author, { title: 'Đường', body: '한국어를 (a+b)', topicId: topic.id });
  await post(author, { title: 'Duong' });
  expect(await titles({ q: 'duong' })).toBe('Duong Đường');
  for (const query of [{ q: '한국어' }, { q: '(a+' }, { q: 'duong', topicId: topic.id }])
    expect(await titles(query)).toBe('Đường');
  await teacher.delete(`/admin/blog-topics/${topic.id}`).expect(200);
  expect((await read({})).items).toMatchObject([{ topic: null }, { topic: null }]);
});
