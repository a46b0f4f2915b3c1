import { beforeEach, expect, test } from 'vitest';
import { DAY, HOUR } from '../../platform/clock';
import { recording } from '../../testing/factories';
import { comment, post, uploadPicture } from '../../testing/sidewalk';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let an, binh, teacher, asked;
beforeEach(async () => {
  [an, binh, teacher] = [
    await app.signIn('student'),
    await app.signIn('student'),
    await app.signIn('teacher'),
  ];
  asked = await post(an, { title: `Advert ${an.id}` });
});

const queue = async () =>
  (
    await teacher
      .get('/admin/abuse-reports')
      .query({ filter: JSON.stringify({ resolved: false, q: an.id }) })
      .expect(200)
  ).body;

test('a report keeps what was reported, and a hidden post is gone until it is shown again', async () => {
  const reply = await comment(binh, asked);
  for (const _ of [1, 2])
    await binh.put(`/posts/${asked.id}/report`, { reason: 'spam' }).expect(200);
  await an.put(`/posts/${asked.id}`, { body: 'Innocent now' }).expect(200);
  expect(await queue()).toMatchObject([
    { body: asked.body, state: 'shown', complaints: [{ reason: 'spam' }] },
  ]);

  await teacher.put(`/admin/posts/${asked.id}`, { hidden: true, body: 'Rewritten' }).expect(200);
  expect(await queue()).toEqual([]);
  expect((await an.get(`/posts?q=${an.id}`)).body).toMatchObject({ items: [], total: 0 });
  expect((await an.get('/notifications')).body.total).toBe(0);
  for (const request of [
    () => an.get(`/posts/${asked.id}`),
    () => an.get(`/posts/${asked.id}/comments`),
    () => an.put(`/posts/${asked.id}`, { title: 'Back' }),
    () => binh.post(`/posts/${asked.id}/comments`, { body: 'Hello?' }),
    () => binh.put(`/comments/${reply.id}/like`, { liked: true }),
  ])
    await request().expect(refusal('not_found'));
  await teacher.put(`/admin/posts/${asked.id}`, { hidden: false }).expect(200);
  expect((await an.get(`/posts/${asked.id}`)).body).toMatchObject({
    body: 'Innocent now',
    commentCount: 1,
  });
});

test('a hidden comment keeps its replies, and a locked post takes only staff comments', async () => {
  const rude = await comment(binh, asked, 'Rude');
  await comment(an, asked, 'Calm', rude);
  await teacher.put(`/admin/comments/${rude.id}`, { hidden: true }).expect(200);
  expect((await binh.get(`/posts/${asked.id}/comments`)).body.items).toMatchObject([
    { state: 'hidden', body: '', author: null },
    { body: 'Calm', replyTo: null },
  ]);
  await teacher.put(`/admin/comments/${rude.id}`, { hidden: false }).expect(200);
  expect((await an.get(`/posts/${asked.id}/comments`)).body.items[1].replyTo.id).toBe(binh.id);
  await teacher.put(`/admin/comments/${rude.id}`, { hidden: true }).expect(200);
  await teacher.put(`/admin/posts/${asked.id}`, { locked: true }).expect(200);
  await binh.post(`/posts/${asked.id}/comments`, { body: 'More' }).expect(refusal('post_locked'));
  await comment(teacher, asked, 'Closed.');
  expect((await an.get(`/posts/${asked.id}`)).body.commentCount).toBe(2);
});

test('a suspended member reads and studies, and writes again when it ends', async () => {
  await teacher
    .put(`/admin/members/${(await app.signIn('admin')).id}/suspension`, { days: 1 })
    .expect(refusal('forbidden'));
  await teacher.put(`/admin/members/${an.id}/suspension`, { days: 2 }).expect(200);
  await an.post('/posts', { title: 'a', body: 'b' }).expect(refusal('member_suspended'));
  await an.post(`/posts/${asked.id}/comments`, { body: 'b' }).expect(refusal('member_suspended'));
  await an.put(`/posts/${asked.id}`, { body: 'b' }).expect(refusal('member_suspended'));
  await an.get('/study/today').expect(200);
  app.advance(2 * DAY);
  await post(an);
});

test('a new account may post less in an hour than a settled one', async () => {
  const accepted = async () => {
    const answers = await Promise.all(
      Array.from({ length: 32 }, () => binh.post('/posts', { title: 'a', body: 'b' })),
    );
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201, 429]));
    return answers.filter(({ status }) => status === 201).length;
  };
  expect(await accepted()).toBe(10);
  app.advance(3 * DAY + HOUR);
  expect(await accepted()).toBe(30);
});

test("an article's HTML is sanitised, and it is on the sidewalk only while published", async () => {
  const { url, id } = await uploadPicture(teacher);
  const html = `<h1 onclick="x()">Hi &amp; <b>bye</b></h1><script>x()</script><a href="javascript:x()" style="color:red">a</a>
    <img src="https://elsewhere.example/a.png"><img alt='"&gt;' onerror="x()" src="${url}"><iframe src="/"></iframe><svg><script>x()</script></svg>`;
  const { body: article } = await teacher.post('/admin/blog', { title: 'Notes', html }).expect(201);
  const address = `/posts/${article.id}`;
  await teacher.get(address).expect(refusal('not_found'));
  await teacher
    .put(`/admin/blog/${article.id}`, { ...article, status: 'published', coverId: id })
    .expect(200);
  const { body } = await app.anonymous.get(address).expect(200);
  expect(body.html.replace(/\n\s*/, '')).toBe(
    `<h2>Hi &amp; <strong>bye</strong></h2><a rel="noopener noreferrer">a</a><img src="${url}" alt="&quot;&gt;" />`,
  );
  expect(body).toMatchObject({
    kind: 'article',
    excerpt: 'Hi & bye a',
    pictures: [{ id }],
    author: { staff: true },
  });
  await teacher.put(address, { body: 'Unaudited' }).expect(refusal('forbidden'));

  const { body: sound } = await teacher.post('/admin/media').attach('file', recording(), 'a.wav');
  for (const bad of ['<script>x()</script>', `<img src="${sound.url}">`])
    await teacher
      .put(`/admin/blog/${article.id}`, { html: bad })
      .expect(refusal('validation_failed'));
  await teacher.put(`/admin/blog/${article.id}`, { status: 'archived' }).expect(200);
  await app.anonymous.get(address).expect(refusal('not_found'));
});
