import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { field } from './support/accounts';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { button } from './support/study';

const section = (page: Page, name: string) => page.getByRole('region', { name });

test('a visitor tries a question, outlasts a failure and finds help', async ({ page, school }) => {
  await school.api('PUT /system-settings/social_links', {
    value: { zalo: 'https://example.com/z' },
  });
  await page.setViewportSize(PHONE);
  await page.route('**/api/home', (route) => route.abort());
  await page.goto('/');
  await button(page, '달').click();
  await expect(page.getByText('ㄸ is tense: 딸 is not 달.')).toBeVisible();
  await expect(page.getByText('The rest of this page did not load')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('region').getByRole('heading', { level: 2 })).toHaveText([
    'Made for Vietnamese learners of Korean',
    'Top learners',
    'Top courses',
    'Top vocabulary',
    'Top grammar',
    'Top posts',
    'Student reviews',
    'Subscription plans',
  ]);
  await expect(page.getByText('Made for a weak signal')).toBeVisible();
  await expect(page.getByText('VietQR')).toBeHidden();

  await school.openShop();
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  // The wording comes last, as it does on a slow connection.
  const answered = page.waitForResponse('**/api/home');
  await page.route('**/assets/*.json', async (route) => {
    const response = await route.fetch();
    if ('pitch' in (await response.json())) await answered;
    await route.fulfill({ response });
  });
  await page.reload();
  await expect(page.getByText('VietQR')).toBeVisible();
  expect(asked.filter((path) => path === '/api/home')).toHaveLength(1);
  await page.unrouteAll({ behavior: 'wait' });

  await page.getByRole('contentinfo').getByRole('link', { name: 'Support' }).click();
  await expect(page.getByRole('heading', { name: 'I hear no sound' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Zalo' })).toHaveAttribute(
    'href',
    'https://example.com/z',
  );
  await school.api('PUT /system-settings/social_links', { value: {} });
});

test('a learner joins and leaves the ranking, and reviews the school', async ({ page, school }) => {
  const learner = await school.learner();
  const group = await school.group([{ word: '물', meanings: { en: 'water' } }]);
  const { words } = await school.api(`GET /vocabulary-groups/${group.id}`);
  await signIn(page, learner);
  await page.goto('/');
  await expect(page.getByText('Answer a few cards or sit an exam')).toBeVisible();
  const answer = { id: randomUUID(), itemId: words[0].id, exercise: 'type-word', given: '물' };
  await school.api('POST /study/answers', answer, learner.token);
  await page.reload();

  const place = section(page, 'Top learners').getByRole('listitem').filter({ hasText: 'Thu Hà' });
  await button(page, 'Join the ranking').click();
  await field(page, 'Display name').fill('Thu Hà');
  await page.keyboard.press('Enter');
  await expect(place).toContainText('1 point');
  await button(page, 'Leave the ranking').click();
  await expect(place).toBeHidden();
  await button(page, 'Rejoin the ranking').click();
  await expect(place).toBeVisible();

  const text = '<b>Easy</b> to study on the bus';
  await button(page, 'Write a review').click();
  await page.getByLabel('What helped').fill(text);
  await button(page, 'Send for approval').click();
  await expect(page.getByText('Choose from 1 to 5 stars.')).toBeVisible();
  for (const _ of [2, 3, 4]) await page.keyboard.press('ArrowRight');
  await expectAccessible(page);
  await button(page, 'Send for approval').click();
  const own = page.getByRole('article', { name: 'Your review' });
  const shown = section(page, 'Student reviews').getByRole('listitem').filter({ hasText: text });
  await expect(own).toContainText('Awaiting approval');
  await expect(shown).toBeHidden();

  await school.api(`PUT /admin/reviews/${learner.user.id}`, { status: 'approved' });
  await page.reload();
  await expect(shown.getByRole('img', { name: '4 stars out of 5' })).toBeVisible();
  await button(page, 'Edit').click();
  await page.getByRole('radio', { name: '5 stars out of 5' }).check();
  await button(page, 'Send for approval').click();
  await expect(own).toContainText('Awaiting approval');
  await expect(shown).toBeHidden();
  await button(page, 'Withdraw').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await expect(button(page, 'Write a review')).toBeVisible();

  // The ranking has read the profile, and the profile's forms must not start from that copy.
  await school.api('PUT /profile', { displayName: 'Hà Thu' }, learner.token);
  await page.getByRole('button', { name: /^Account/ }).click();
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await expect(field(page, 'Display name')).toHaveValue('Hà Thu');
});
