import { expect } from '@playwright/test';
import { expectAccessible, signIn, test } from './support/fixtures';

test('an admin schedules a job, runs it, and is told what stops when it is off', async ({
  page,
  school,
}) => {
  await signIn(page, await school.account('admin'));
  await page.goto('/managerment/cron?lng=en');
  const standard = page.getByRole('switch', { name: 'On: Unused media clean-up' });
  await standard.click();
  await expect(page.getByRole('note')).toContainText('Unused files stay');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Add schedule' }).click();
  // The list has a filter of the same name.
  await expect(page.getByRole('heading', { name: 'Add schedule' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Job' }).selectOption('Unused media clean-up');
  await page.getByLabel('Repeats').selectOption('Every week');
  await page.getByLabel('Day of the week').selectOption('Saturday');
  await page.getByLabel('Hour').selectOption('22');
  await expect(page.getByText('Every Saturday at 22:00')).toBeVisible();
  await expect(page.locator('time')).toHaveText([/22:00/, /22:00/, /22:00/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();

  await page.getByRole('button', { name: 'Run now' }).click();
  const runs = page.getByRole('list', { name: 'Run history' }).getByRole('listitem');
  await expect(runs).toHaveText([/Succeeded.*Run by hand/]);
  await expect(page.getByRole('note')).toHaveCount(0);
  await expectAccessible(page);
});
