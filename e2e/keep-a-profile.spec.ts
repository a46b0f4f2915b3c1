import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { field, submit } from './support/accounts';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { PASSWORD } from './support/school';

const NAME = 'Nguyễn Thị Hồng';
const NEW_PASSWORD = 'Other-horse2';

test.use({ viewport: PHONE, timezoneId: 'America/Los_Angeles' });

test('a learner keeps a profile, changes the password, takes their data and leaves', async ({
  page,
  school,
}) => {
  const learner = await school.learner();
  const stored = () => school.api('GET /profile', undefined, learner.token);
  const alerts = page.getByRole('main').getByRole('alert');
  const choose = (mimeType: string, buffer: Buffer) =>
    page.locator('[type=file]').setInputFiles({ name: 'me', mimeType, buffer });
  await signIn(page, learner);
  await page.goto('/profile?lng=en');

  await choose('application/pdf', Buffer.from('%PDF'));
  await expect(alerts).toHaveText('Choose a PNG, JPG or GIF picture.');
  await choose('image/png', Buffer.alloc(5 * 1024 * 1024 + 1));
  await expect(alerts).toContainText('over 5 MB');
  const picture = sharp({ create: { width: 80, height: 80, channels: 3, background: 'teal' } });
  await choose('image/png', await picture.png().toBuffer());
  await expect(page.getByRole('banner').locator('img[src*="/media/"]')).toBeVisible();
  await field(page, 'Display name').fill('Hồng');
  await submit(page, 'Save name');
  await page.getByRole('checkbox', { name: /ranking/ }).click();
  await expect.poll(stored).toMatchObject({ displayName: 'Hồng', ranked: false, birthday: null });

  await field(page, 'Birthday').fill('2999-01-01');
  await submit(page, 'Save changes');
  const required = 'This field is required.';
  await expect(alerts).toHaveText([required, /in the future/, required, required]);
  await field(page, 'Full name').fill(NAME.normalize('NFD'));
  await field(page, 'Birthday').fill('2001-01-01');
  await field(page, 'Country').selectOption('Vietnam');
  await field(page, 'Phone').fill('+84 912345678');
  await field(page, 'Bio (optional)').fill('<b>ồ</b>'.normalize('NFD'));
  await expect(page.getByText('8 / 200')).toBeVisible();
  await submit(page, 'Save changes');
  await expect(page.getByText('Your profile is updated.')).toBeVisible();
  await page.reload();
  await expect(field(page, 'Birthday')).toHaveValue('2001-01-01');
  await expect(field(page, 'Full name')).toHaveValue(NAME);
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await submit(page, 'Download my data');
  const { profile } = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  expect(profile).toMatchObject({ fullName: NAME, birthday: '2001-01-01', bio: '<b>ồ</b>' });

  await page.getByRole('tab', { name: 'Change password' }).click();
  await field(page, 'Current password').fill(PASSWORD);
  await field(page, 'New password').fill(PASSWORD);
  await field(page, 'Confirm password').fill(NEW_PASSWORD);
  await submit(page, 'Save password');
  await expect(alerts).toHaveText([/must differ/, 'Passwords do not match']);
  await field(page, 'New password').fill(NEW_PASSWORD);
  await submit(page, 'Save password');
  await expect(page.getByText('Your password is changed.')).toBeVisible();
  await expect(field(page, 'Current password')).toHaveValue('');

  const others = `run:${'0'.repeat(24)}:deck:learn`;
  await page.evaluate(
    (keys) => keys.forEach((key) => localStorage.setItem(key, '{}')),
    [`run:${learner.user.id}:deck:learn`, others],
  );
  await page.getByRole('tab', { name: 'Personal info' }).click();
  await submit(page, 'Delete my account');
  await expect(page.getByRole('dialog')).toContainText('Your plan runs until');
  await field(page, 'Password').fill(NEW_PASSWORD);
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  await expect(page).toHaveURL('/');
  expect(await page.evaluate(() => Object.keys(localStorage).toSorted())).toEqual([
    'appSettings',
    'i18nextLng',
    others,
  ]);
});

test('an admin edits the terms, which stay text, restores them and signs out everywhere', async ({
  page,
  school,
}) => {
  const admin = await school.account('admin');
  await signIn(page, admin);
  await page.goto('/managerment/legal-pages?lng=en');
  await field(page, 'Text').fill('# House rules\n- <img src=x> Be kind');
  await submit(page, 'Save');
  await expect(page.getByText('The page is published.')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/terms-of-service');
  await expect(page.getByRole('heading', { name: 'House rules' })).toBeVisible();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText('<img src=x> Be kind');
  await expect(page.getByText('Last updated')).not.toContainText('2024');

  await page.goBack();
  await submit(page, 'Restore the original');
  await page.getByRole('dialog').getByRole('button', { name: 'Restore the original' }).click();
  await expect(page.getByText('The original, dated Dec 15, 2024')).toBeVisible();

  await page.goto('/profile?tab=change-password');
  await submit(page, 'Log out everywhere');
  await expect(page).toHaveURL('/login');
  await expect(school.api('GET /profile', undefined, admin.token)).rejects.toThrow(/401/);
});
