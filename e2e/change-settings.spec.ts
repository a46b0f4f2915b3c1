import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { field } from './support/accounts';
import { expectAccessible, signIn, test } from './support/fixtures';

const CHANGED = [
  'contact_info',
  'system_config',
  'social_links',
  'app_version',
  'smtp',
  'maintenance_mode',
];
let before: { id: string; value: string; stored: boolean }[];

test.beforeEach(async ({ school }) => {
  before = await school.api('GET /admin/settings');
});
test.afterEach(async ({ school }) => {
  for (const { id, value, stored } of before.filter((one) => CHANGED.includes(one.id)))
    await (stored
      ? school.api(`PUT /admin/settings/${id}`, { value })
      : school.api(`DELETE /admin/settings/${id}`));
});

test('the owner brands the school, sets up mail and closes for maintenance', async ({
  page,
  school,
}) => {
  const owner = await school.account('superAdmin');
  await signIn(page, owner);
  await page.goto('/managerment/settings');
  const main = page.getByRole('main');
  const button = (name: string) => main.getByRole('button', { name, exact: true });
  const open = (name: string) => main.getByRole('heading', { name, exact: true }).click();
  async function save() {
    const stored = page.waitForResponse((response) => response.request().method() === 'PUT');
    await button('Save settings').click();
    await stored;
    await expect(button('Save settings')).toBeEnabled();
  }
  const back = () => main.getByRole('link', { name: 'Settings', exact: true }).click();

  await open('Branding');
  await field(page, 'School name').fill('Seoul Academy');
  await field(page, 'Main colour').fill('#7c3aed');
  const picture = sharp({
    create: { width: 600, height: 400, channels: 3, background: '#e11d48' },
  });
  await main.locator('input[type=file]').setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: await picture.png().toBuffer(),
  });
  const preview = page.getByRole('figure', { name: 'Dark theme' });
  await expect(preview).toContainText('Seoul Academy');
  await expect(preview.getByText('Start learning')).toHaveCSS(
    'background-color',
    'rgb(124, 58, 237)',
  );
  await expectAccessible(page);
  await save();
  await expect(page).toHaveTitle('Branding · Seoul Academy');
  await back();

  await open('Contacts and social links');
  await field(page, 'Phone').fill('0912345678');
  await field(page, 'Zalo').fill('https://zalo.example/seoul');
  await save();
  await back();

  await open('System');
  await expect(button('Reset the database…')).toBeDisabled();
  await expect(main).toContainText('ALLOW_DATABASE_RESET=true');
  await field(page, 'Version').fill('2.10');
  await save();
  await back();

  await open('Backups');
  await button('Back up now').click();
  const downloading = page.waitForEvent('download');
  await main.getByRole('button', { name: /^Download/ }).click();
  const archive = await downloading;
  expect(archive.suggestedFilename()).toMatch(/^manual-.*\.hangil\.gz$/);
  expect(gunzipSync(await readFile(await archive.path())).includes('Seoul Academy')).toBe(true);
  await expectAccessible(page);
  await back();

  await open('Mail');
  await field(page, 'Server').fill('127.0.0.1');
  await field(page, 'Security').selectOption('none');
  await field(page, 'Port').fill(String(school.mailbox.port));
  await field(page, 'Sender address').fill('office@seoul.example');
  await save();
  await button('Send a test message').click();
  const { from } = await school.mailbox.next(owner.user.email);
  expect(from).toEqual({ name: 'Seoul Academy', address: 'office@seoul.example' });
  await expect(main).toContainText('The mail server accepted the message');
  await back();

  await open('Maintenance');
  await page.getByRole('switch').check();
  await save();
  await expect(main).toContainText('Maintenance mode is on');

  await page.goto('/support');
  await expect(page.locator('link[rel="icon"]')).toHaveAttribute('href', /^data:image\/png/);
  await expect(page.getByRole('link', { name: 'Zalo' })).toHaveAttribute('href', /zalo\.example/);
  await page.getByRole('link', { name: 'Home' }).first().click();
  const footer = page.getByRole('contentinfo');
  await expect(footer).toContainText('Seoul Academy · v2.10');
  await expect(footer.locator('a[href^="tel:"]')).toHaveAttribute('href', /912345678$/);

  await signIn(page, await school.account('teacher'));
  await page.goto('/managerment/settings');
  await expect(main).toContainText('This page is not open to you');
});
