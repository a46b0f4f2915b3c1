import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { unique } from './support/school';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const picture = async (width: number) => ({
  name: 'picture.png',
  mimeType: 'image/png',
  buffer: await sharp({ create: { width, height: 90, channels: 3, background: '#3a7' } })
    .png()
    .toBuffer(),
});

test('a teacher writes, publishes and reopens an article', async ({ page, school }) => {
  const topic = await school.api('POST /admin/blog-topics', { name: unique('TOPIK') });
  const title = unique('Mẹo học');
  const text = page.getByRole('textbox', { name: 'Text' });
  const dialog = page.getByRole('dialog');
  await signIn(page, await school.account('teacher'));
  await page.goto('/managerment/create/blog?lng=en');
  await expect(button(page, 'Bold')).toBeVisible();
  await page.getByLabel('Title').fill(title);
  await button(page, 'Save').click();
  await expect(text).toHaveAccessibleDescription(/required/i);
  await expect(text).toBeFocused();

  // Both keyboards build a letter in steps, and a reload of the text between two would double it.
  await page.getByLabel('Paragraph style').selectOption('Heading');
  const keyboard = await page.context().newCDPSession(page);
  for (const steps of ['ㅎ 하 한', 'ㄱ 그 글', 'V Vie Viê Việt'].map((one) => one.split(' '))) {
    for (const step of steps) {
      const [selectionStart, selectionEnd] = [step.length, step.length];
      await keyboard.send('Input.imeSetComposition', { text: step, selectionStart, selectionEnd });
    }
    await keyboard.send('Input.insertText', { text: steps.at(-1)! });
  }
  await page.keyboard.press('Enter');
  await button(page, 'Bold').click();
  await page.keyboard.type('a<b');
  await button(page, 'Bold').click();
  await button(page, 'Link').click();
  await dialog.getByLabel('Address').fill('javascript:alert(1)');
  await button(page, 'Apply').click();
  await expect(dialog).toContainText('Type a web address');
  await dialog.getByLabel('Address').fill('/courses');
  await dialog.getByLabel('Address').press('Enter');
  await expect(text).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Picture in the text').click();
  await dialog.locator('input[type=file]').setInputFiles(await picture(200));
  await dialog.getByLabel('What it shows').fill('Lớp học');
  await button(page, 'Apply').click();
  await expect(text.getByAltText('Lớp học')).toHaveJSProperty('naturalWidth', 200);

  await page
    .getByRole('group', { name: 'Cover' })
    .locator('input')
    .setInputFiles(await picture(160));
  await page.getByRole('combobox', { name: 'Topic' }).fill(topic.name);
  await page.getByRole('option', { name: topic.name }).click();
  await page.getByLabel('Status').selectOption('Published');
  await page.getByRole('switch', { name: 'Locked' }).check();
  await button(page, 'Save and continue').click();
  await expect(page).toHaveURL(/\/managerment\/update\/blog\/\w{24}$/);
  const id = page.url().slice(-24);
  const stored = async () => {
    const article = await school.api(`GET /admin/blog/${id}`);
    return { ...article, html: article.html.replace(/ src="[^"]+"/g, '') };
  };
  const written = await stored();
  expect(written).toMatchObject({
    title,
    topicId: topic.id,
    coverId: expect.any(String),
    status: 'published',
    locked: true,
    html: '<h2>한글Việt</h2><p><strong>a&lt;b</strong><a rel="noopener noreferrer" href="/courses">/courses</a></p><p><img alt="Lớp học" /></p>',
  });

  await page.setViewportSize(PHONE);
  await page.reload();
  await expect(text.getByAltText('Lớp học')).toHaveJSProperty('naturalWidth', 200);
  await expect(page.getByRole('link', { name: 'See on the sidewalk' })).toHaveAttribute(
    'href',
    `/sidewalk/detail/${id}`,
  );
  await expectAccessible(page);
  await button(page, 'Dividing line').click();
  await expect(text.locator('hr')).toHaveCount(1);
  await button(page, 'Undo').click();
  await button(page, 'Save').click();
  await expect(page).toHaveURL('/managerment/blog');
  await expect(page.getByRole('listitem').filter({ hasText: title })).toContainText(topic.name);
  expect((await stored()).html).toBe(written.html);
});

test('an admin approves only the review that they read', async ({ page, school }) => {
  const { token } = await school.learner();
  const exam = await school.exam({ free: true });
  const attempt = await school.api(`POST /practice-tests/${exam.id}/attempts`, {}, token);
  await school.api(`POST /attempts/${attempt.id}/submit`, {}, token);
  const write = (body: string) => school.api('PUT /review', { rating: 4, body }, token);
  const status = async () => (await school.api('GET /review', undefined, token)).review.status;
  const [first, second] = [unique('Học rất vui'), unique('<b>Viết lại</b>')];
  const row = (body: string) => page.getByRole('listitem').filter({ hasText: body });
  await write(first);
  await signIn(page, await school.account('admin'));
  await page.goto('/managerment?lng=en');
  await page.getByRole('link', { name: 'Read reviews' }).click();
  await expect(row(first).getByRole('img', { name: '4 of 5 stars' })).toBeVisible();

  await write(second);
  await row(first).getByRole('button', { name: 'Approve' }).click();
  await expect(row(second)).toBeVisible();
  expect(await status()).toBe('pending');
  await expectAccessible(page);
  await row(second).getByRole('button', { name: 'Approve' }).click();
  await expect(row(second)).toBeHidden();
  expect(await status()).toBe('approved');
});
