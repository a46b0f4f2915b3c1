import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { signIn, test } from './support/fixtures';

/** As markup it would make an element, and lose its entity. */
const typed = (field: string) => `"><img src=x data-typed>&lt;${field}`;

test.afterEach(({ school }) =>
  school.api('PUT /system-settings/contact_info', { value: { systemName: 'Hangil' } }),
);

test('markup typed into anything that others see stays text, in both apps, mail and previews', async ({
  page,
  school,
}) => {
  await school.api('PUT /system-settings/contact_info', { value: { systemName: typed('school') } });
  await school.openShop();
  const [member, admin] = [await school.learner(), await school.account('admin')];
  const as = (route: string, body?: object) => school.api(route, body, member.token);
  await school.api(`PUT /admin/users/${member.user.id}`, { fullName: typed('full name') });
  await as('PUT /profile', { displayName: typed('name'), bio: typed('bio') });
  const group = await school.group([{ word: typed('word'), meanings: { en: typed('meaning') } }], {
    name: typed('group'),
  });
  const [word] = (await as(`GET /vocabulary-groups/${group.id}`)).words;
  await as('POST /study/answers', {
    id: randomUUID(),
    itemId: word.id,
    exercise: 'flashcard',
    given: 'good',
  });
  await as('PUT /review', { rating: 5, body: typed('review') });
  await school.api(`PUT /admin/reviews/${member.user.id}`, { status: 'approved' });
  const topic = await school.api('POST /admin/blog-topics', { name: typed('topic') });
  const post = await as('POST /posts', {
    title: typed('title'),
    body: typed('post'),
    topicId: topic.id,
  });
  const comment = await as(`POST /posts/${post.id}/comments`, { body: typed('comment') });
  await school.api(`PUT /comments/${comment.id}/report`, {
    reason: 'other',
    note: typed('report'),
  });
  const packageId = (await as('GET /packages')).items.find(({ type }) => type === 'monthly').id;
  const payer = { accountNumber: '0123456789', accountName: typed('payer') };
  const order = await as('POST /orders', { packageId, languages: ['ko'], method: 'bank', payer });
  await as(`POST /orders/${order.id}/claim`);

  const mail = await school.mailbox.next(admin.user.email);
  expect(mail.from.name).toBe(typed('school'));
  await page.setContent(mail.html);
  async function expectText(...fields: string[]) {
    for (const field of fields) await expect(page.locator('body')).toContainText(typed(field));
    await expect(page.locator('[data-typed]')).toHaveCount(0);
  }
  await expectText('school', 'full name');

  await signIn(page, admin);
  for (const [address, ...fields] of [
    ['/', 'school', 'name', 'review'],
    ['/sidewalk?feed=newest', 'title', 'post', 'topic', 'name'],
    [`/vocabulary-groups/${group.id}`, 'group', 'word', 'meaning'],
    ['/privacy-policy', 'school'],
    [`/managerment/posts/${post.id}`, 'school', 'title', 'post', 'name'],
    ['/managerment/abuse-reports', 'comment', 'report'],
    [`/managerment/reviews?filter=${encodeURIComponent('{"status":"approved"}')}`, 'review'],
    [`/managerment/users/${member.user.id}/show`, 'full name', 'bio'],
    [`/managerment/orders/${order.id}`, 'full name', 'payer'],
    [`/managerment/vocabulary-groups/${group.id}/show`, 'group', 'word', 'meaning'],
    [`/sidewalk/detail/${post.id}`, 'title', 'post', 'comment', 'name'],
  ]) {
    await page.goto(address);
    await expectText(...fields);
  }
  for (const [tag, field] of [
    ['title', 'title'],
    ['description', 'post'],
    ['site_name', 'school'],
  ])
    await expect(page.locator(`meta[property="og:${tag}"]`)).toHaveAttribute(
      'content',
      typed(field),
    );
});
