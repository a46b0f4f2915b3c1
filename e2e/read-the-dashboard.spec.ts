import { expect } from '@playwright/test';
import { monthly, orderByBank } from './support/buying';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';

test('an admin sees a sale in the charts, and chooses other days', async ({ page, school }) => {
  await school.openShop();
  const [learner, sold] = [await school.learner(), await monthly(school, { durationDays: 1 })];
  const before = await school.api('GET /admin/dashboard?preset=last7');
  const order = await orderByBank(school, learner.token, sold.id);
  await school.api(`POST /admin/orders/${order.id}/confirm`, {});
  await signIn(page, await school.account('admin'));
  await page.setViewportSize(PHONE);
  await page.goto('/managerment?lng=en');
  const panel = (name: string) =>
    page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

  await expect(page.getByRole('link', { name: /^Done Connect your email/ })).toBeVisible();
  await page.getByLabel('Period', { exact: true }).selectOption('Last 7 days');
  await expect(panel('Revenue').getByRole('paragraph').first()).toHaveText(
    `₫${(before.revenue.total + 90_000).toLocaleString('en')}`,
  );
  await expect(panel('Revenue').getByRole('img').locator('svg').first()).toBeVisible();
  await panel('Revenue').getByText('The numbers, and what counts').click();
  await expect(page.getByRole('table', { name: 'Revenue' }).getByRole('rowheader')).toHaveCount(7);
  await expect(panel('About to end').getByRole('tab', { name: /^Plans \([1-9]/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Period', { exact: true }).selectOption('Choose dates');
  await page.getByLabel('Last day').fill('2020-01-31');
  await page.getByRole('button', { name: 'Show' }).click();
  await expect(page.getByRole('alert')).toHaveText('The last day cannot be before the first.');
  await page.getByLabel('First day').fill('2020-01-01');
  await page.getByRole('button', { name: 'Show' }).click();
  await expect(page).toHaveURL(/from=2020-01-01&to=2020-01-31/);
  await page.reload();
  await expect(panel('Revenue')).toContainText('No revenue in these days.');
});
