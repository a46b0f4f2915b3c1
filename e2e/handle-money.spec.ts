import { randomInt } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { type School, unique } from './support/school';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Opens a decision's dialog, and returns it with the way to confirm it. */
async function decide(page: Page, name: string) {
  await button(page, name).click();
  const dialog = page.getByRole('dialog');
  return { dialog, confirm: () => dialog.getByRole('button', { name }).click() };
}

const subscriptionOf = async (school: School, { user }: { user: { id: string } }) =>
  (await school.api(`GET /admin/users/${user.id}`)).subscription;

async function openShop(school: School) {
  await school.openShop();
  const sold = await school.api('POST /admin/packages', {
    name: unique('Month'),
    description: 'Thirty days.',
    type: 'monthly',
    price: 99_000,
  });
  return async (token: string) =>
    school.api(
      'POST /orders',
      {
        packageId: sold.id,
        languages: ['ko'],
        method: 'bank',
        payer: { accountNumber: '0123456789', accountName: 'NGUYEN VAN AN' },
      },
      token,
    );
}

test('an admin prices a package, then grants, extends and cancels it', async ({ page, school }) => {
  const [name, learner] = [unique('Quarter'), await school.account('student')];
  await signIn(page, await school.account('admin'));
  await page.goto('/managerment/subscriptions/create?lng=en');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Description').fill('Three months.');
  await page.getByLabel('Type').selectOption('Quarterly');
  await page.getByLabel('Price').fill('500');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Some values are not valid. Price: ');
  await page.getByLabel('Price').fill('270.000');
  await page.getByLabel('Each further language').fill('90000');
  await expect(page.getByRole('table').getByRole('cell')).toHaveText([
    '₫270,000',
    '₫3,000',
    '₫360,000',
    '₫4,000',
    '₫450,000',
    '₫5,000',
  ]);
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page).toHaveURL('/managerment/subscriptions');
  await expect(page.getByRole('row', { name })).toContainText('90 days');

  await page.getByRole('link', { name: 'Subscriptions' }).click();
  await page.getByRole('link', { name: 'Grant a plan' }).first().click();
  await page.getByRole('combobox', { name: 'Learner' }).fill(learner.user.email);
  await page.getByRole('option', { name: learner.user.email }).click();
  await page.getByRole('combobox', { name: 'Package' }).fill(name);
  await page.getByRole('option', { name }).click();
  await page.getByRole('checkbox', { name: 'English' }).check();
  await expect(page.getByText('The list price is ₫360,000.')).toBeVisible();
  await page.getByLabel('Cash received').fill('350000');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('link', { name: '₫350,000' })).toBeVisible();
  const granted = await subscriptionOf(school, learner);
  expect(granted).toMatchObject({ status: 'active', languages: ['ko', 'en'] });

  const extending = await decide(page, 'Extend');
  await page.getByLabel('Days').fill('10');
  await extending.confirm();
  await expect(page.getByRole('row', { name: learner.user.email })).toHaveCount(2);
  const { endsAt } = await subscriptionOf(school, learner);
  expect(Date.parse(endsAt) - Date.parse(granted.endsAt)).toBe(10 * 86_400_000);

  await page.getByRole('row', { name: 'Not started' }).getByRole('link').click();
  const cancelling = await decide(page, 'Cancel plan');
  await page.getByLabel('At once').check();
  await expect(cancelling.dialog).toContainText('Access ends now');
  await cancelling.confirm();
  await expect(page.getByRole('row', { name: learner.user.email })).toHaveText([/Ended/]);
});

test('on a phone, an admin confirms a transfer, exports it and records its refund', async ({
  page,
  school,
}) => {
  const learner = await school.account('student');
  const order = await (await openShop(school))(learner.token);
  await school.api(`POST /orders/${order.id}/claim`, {}, learner.token);
  await signIn(page, await school.account('admin'));
  await page.setViewportSize(PHONE);
  await page.goto('/managerment?lng=en');
  await page.getByRole('link', { name: 'Check orders' }).click();
  await expect(page.getByRole('button', { name: /^To confirm \(\d+\)$/ })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expectAccessible(page);

  await page.getByRole('searchbox').fill(order.code);
  await expect(page).toHaveURL(new RegExp(order.code));
  await button(page, 'Export').click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const lines = (await readFile(await (await saving).path(), 'utf8')).trim().split('\n');
  expect(lines).toEqual([
    expect.stringContaining('"Amount (VND)"'),
    expect.stringContaining(order.code),
  ]);

  await page.getByRole('link', { name: order.code }).click();
  await expect(page).toHaveURL(`/managerment/orders/${order.id}`);
  await expect(page.getByText('NGUYEN VAN AN')).toBeVisible();
  await expectAccessible(page);
  const confirming = await decide(page, 'Confirm payment');
  await expect(confirming.dialog).toContainText('Confirming records ₫99,000 as received');
  await confirming.confirm();
  await page.getByRole('link', { name: '₫99,000' }).click();
  expect((await subscriptionOf(school, learner)).status).toBe('active');

  const refunding = await decide(page, 'Record a refund');
  await page.getByLabel('Total refunded').fill('100000');
  await refunding.confirm();
  await expect(page.getByLabel('Total refunded')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Total refunded').fill('99000');
  await expect(refunding.dialog).toContainText(
    `loses the days or languages that order ${order.code}`,
  );
  await expectAccessible(page);
  await refunding.confirm();
  await expect(page.getByRole('alert')).toHaveText('The refund is recorded.');
  expect((await subscriptionOf(school, learner))?.status).not.toBe('active');
});

test('an admin works through the review queue', async ({ page, school }) => {
  const [learner, place] = [await school.account('student'), await openShop(school)];
  const order = await place(learner.token);
  const { accountNumber, webhookSecret } = school.sandbox.settings.bank_account;
  const arrive = (transferAmount: number, fields: object) =>
    page.request.post('/api/webhooks/sepay', {
      failOnStatusCode: true,
      headers: { Authorization: `Apikey ${webhookSecret}` },
      data: {
        id: randomInt(2 ** 40),
        transferType: 'in',
        accountNumber,
        transferAmount,
        ...fields,
      },
    });
  await arrive(90_000, { code: order.code, content: order.code });
  const content = unique('hoc phi');
  await arrive(99_000, { content });
  await signIn(page, await school.account('admin'));
  await page.goto(`/managerment/orders/${order.id}?lng=en`);
  await expect(page.getByRole('note')).toContainText('₫9,000 short');

  await page.getByRole('link', { name: 'Overview' }).click();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(page.getByRole('row', { name: order.code })).toContainText('Short');
  await expectAccessible(page);
  await page.getByRole('row', { name: content }).getByRole('link').click();
  await expect(page.getByRole('note')).toContainText("No order's code came with it");
  const applying = await decide(page, 'Apply to an order');
  await page.getByRole('combobox', { name: 'Order' }).fill(learner.user.email);
  await page.getByRole('option', { name: order.code }).click();
  await expect(applying.dialog).toContainText("exactly the order's amount");
  await applying.confirm();
  await page.getByRole('link', { name: order.code }).click();
  expect((await subscriptionOf(school, learner)).status).toBe('active');

  await page.getByRole('link', { name: '₫90,000' }).click();
  await expect(page.getByRole('note')).toContainText('Its order was already paid');
  const dismissing = await decide(page, 'Dismiss');
  await dismissing.dialog.getByLabel('Note').fill('Handed back in class');
  await dismissing.confirm();
  await expect(page.getByRole('definition').filter({ hasText: 'Handed back' })).toBeVisible();

  const abandoned = await place(learner.token);
  await page.goto(`/managerment/orders/${abandoned.id}`);
  await (await decide(page, 'Cancel order')).confirm();
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible();
});
