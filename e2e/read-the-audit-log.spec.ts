import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { expectAccessible, signIn, test } from './support/fixtures';

// Far from the school, whose clock the console shows.
test.use({ timezoneId: 'America/Los_Angeles' });

test('an admin finds who changed an exam, reads what changed, and exports it', async ({
  page,
  school,
}) => {
  const [teacher, fullName] = [await school.account('teacher'), 'Kim Minji'];
  await school.api('PUT /profile', { fullName }, teacher.token);
  const { id, name, sections } = await school.exam({ description: 'A test of reading, for May.' });
  sections[0].questions[0].correct = 3;
  const changes = { sections, description: 'A test of listening, for May.', status: 'archived' };
  await school.api(`PUT /admin/practice-exams/${id}`, changes, teacher.token);
  await signIn(page, await school.account('admin'));

  await page.goto(`/managerment/practice-exams/${id}?lng=en`);
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByText(`The history of “${name}”`)).toBeVisible();
  const entries = page.getByRole('rowheader');
  await expect(entries).toHaveCount(2);
  await page.getByLabel('Who').selectOption(teacher.user.id);
  await expect(entries).toHaveCount(1);
  await expect(page.getByRole('cell', { name: fullName })).toBeVisible();
  const time = page.locator('time');
  const inHanoi = new Date((await time.getAttribute('datetime'))!).toLocaleString('en', {
    timeZone: 'Asia/Ho_Chi_Minh',
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  await expect(time).toHaveText(inHanoi);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    'Status: Published → Archived',
  );

  await page.getByLabel('From this day').fill('2020-01-02');
  await page.getByLabel('To this day').fill('2020-01-01');
  await expect(page.getByText('This is before the first day.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  await page.getByLabel('To this day').fill('');
  await entries.getByRole('link').click();
  const description = page.getByRole('row', { name: /^Description/ });
  await expect(description.getByRole('deletion')).toHaveText('reading,');
  await expect(description.getByRole('insertion')).toHaveText('listening,');
  await expect(page.getByRole('row', { name: /^Section 1 › Question 1 › Key/ })).toContainText('4');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open the record' }).click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
});
