import { expect, type Page, type Route } from '@playwright/test';
import { field, logIn, submit } from './support/accounts';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { unique } from './support/school';

test.use({ viewport: PHONE });

const MARKUP = '<img src=x onerror=alert(1)> 은/는 or 이/가?';

const comment = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });

async function reply(page: Page, to: string, text: string) {
  await comment(page, to).getByRole('button', { name: 'Reply' }).click();
  await page.getByLabel(/^Your reply to/).fill(text);
  await page.getByRole('listitem').getByRole('button', { name: 'Send' }).click();
  await expect(page.getByLabel(/^Your reply to/)).toBeHidden();
  await expect(page.locator('li[aria-current]')).toContainText(text);
}

test('two members talk, one reports the post, and an admin hides it', async ({ page, school }) => {
  const [lan, minh, admin] = await Promise.all(
    ['student', 'student', 'admin'].map((role) => school.account(role)),
  );
  await school.api('PUT /profile', { displayName: 'Minh' }, minh.token);
  const title = unique('Particles');
  const card = page.getByRole('link', { name: title });

  await test.step('a draft outlasts a reload and a login', async () => {
    await page.goto('/sidewalk');
    await submit(page, 'Write a post');
    await field(page, 'Title').fill(title);
    await field(page, 'Text').fill(MARKUP);
    await page.reload();
    await submit(page, 'Log in to send');
    await logIn(page, lan.user.email);
    await expect(field(page, 'Text')).toHaveValue(MARKUP);
    await submit(page, 'Post');
    await field(page, 'Display name').fill('Lan');
    await page.getByRole('button', { name: 'Save and continue' }).click();
    await expect(page.getByRole('article')).toContainText(MARKUP);
    await expect(page).toHaveTitle(new RegExp(title));
    await field(page, 'Add a comment').fill('Not sent yet');
  });
  const address = page.url();

  await test.step("another member sees nothing of Lan's draft, and answers", async () => {
    await signIn(page, minh);
    await page.goto(address);
    await expect(field(page, 'Add a comment')).toHaveValue('');
    for (const text of ['The first marks the topic', 'Good question']) {
      await field(page, 'Add a comment').fill(text);
      await submit(page, 'Send');
      await expect(page.locator('li[aria-current]')).toContainText(text);
    }
    const like = page.getByRole('article').getByRole('button', { name: 'Like' });
    const held = new Promise<Route>((resolve) => void page.route('**/like', resolve, { times: 1 }));
    await like.click();
    await expect(like).toHaveText('1');
    await (await held).abort();
    await expect(like).toHaveText('0');

    await submit(page, 'More for this post');
    await page.getByRole('menuitem', { name: 'Report' }).click();
    await page.getByRole('button', { name: 'Send report' }).click();
    await expect(page.getByText('A moderator will look at it')).toBeVisible();
  });

  await test.step('a notification leads to the comment, and replies nest under it', async () => {
    await signIn(page, lan);
    await page.goto('/sidewalk');
    await expect(card).toBeVisible();
    await page.getByRole('link', { name: 'Notifications, 2 unread' }).click();
    await page.getByRole('link', { name: 'Minh commented on your post' }).last().click();
    await expect(page.locator('li[aria-current]')).toContainText('The first marks the topic');
    await expect(page.getByRole('link', { name: 'Notifications, 1 unread' })).toBeVisible();
    await expect(field(page, 'Add a comment')).toHaveValue('Not sent yet');
    await reply(page, 'The first marks the topic', 'And the second?');
    await reply(page, 'And the second?', 'The subject, I see');
    await expect(page.getByRole('main').getByRole('listitem')).toContainText([
      'The first marks the topic',
      /Replying to Minh.*And the second/,
      /Replying to Lan.*The subject/,
      'Good question',
    ]);
    await expectAccessible(page);
  });

  await test.step('once hidden, the post is nowhere', async () => {
    await signIn(page, admin);
    await page.goto('/managerment/abuse-reports');
    await expect(card).toBeVisible();
    await submit(page, 'Hide');
    await expect(page.getByText('Hidden from the sidewalk.')).toBeVisible();

    await school.api('POST /posts', { title: 'Still here', body: `Not ${title}` }, minh.token);
    await signIn(page, lan);
    for (const path of ['/sidewalk', `/sidewalk?q=${title}`, '/']) {
      await page.goto(path);
      // The home page fetches its lists as they are scrolled to.
      await expect(async () => {
        await page.mouse.wheel(0, 2000);
        await expect(page.getByRole('link', { name: 'Still here' })).toBeVisible({ timeout: 300 });
      }).toPass();
      await expect(card).toHaveCount(0);
    }
    await page.goto(address);
    await expect(page.getByRole('heading', { name: 'This post is gone' })).toBeVisible();
  });
});
