import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { field } from './support/accounts';
import { monthly, orderByBank, scan } from './support/buying';
import { removeClipboard } from './support/clipboard';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';
import { asWords, button, FOOD } from './support/study';

test.use({ viewport: PHONE });
test.beforeEach(({ school }) => school.openShop());

const link = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const box = (page: Page, name: string) => page.getByRole('checkbox', { name });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const row = (page: Page, text: string) => page.getByRole('listitem').filter({ hasText: text });
const comeBack = (page: Page, event = 'focus') =>
  page.evaluate((name) => dispatchEvent(new Event(name)), event);
const qrOnScreen = async (page: Page) =>
  scan(page, await page.getByRole('img', { name: /VietQR/ }).screenshot());

async function fillBankForm(page: Page) {
  await field(page, 'Your account number').fill('0123 456 789');
  await field(page, 'Account name').fill('Nguyễn Thị Lan');
}

test('from an expired trial to locked content, a QR, studying, and a paid upgrade', async ({
  page,
  school,
}) => {
  const [sold, lan] = [await monthly(school), await school.learner()];
  const korean = await school.group(asWords(FOOD));
  const english = await school.group([{ word: 'harbour', meanings: { vi: 'bến cảng' } }], {
    language: 'en',
  });
  const { periods } = await school.api('GET /subscription', undefined, lan.token);
  await school.api(`POST /admin/user-subscriptions/${periods[0].id}/cancel`, { immediately: true });
  await signIn(page, lan);
  await page.goto(`/vocabulary-groups/${korean.id}`);
  await expect(page.getByText('Your plan has expired.')).toBeVisible();
  await link(page, 'See the plans').click();

  await expect(box(page, 'Korean')).toBeChecked();
  await button(page, 'Pay').click();
  await expect(page.getByText('Please select a subscription package')).toBeInViewport();
  await radio(page, sold.name).check();
  await expect(page.getByText('₫3,000/Day').first()).toBeVisible();
  await expectAccessible(page);
  await box(page, 'Korean').uncheck();
  await expect(page.getByText('Please select at least one language')).toBeVisible();
  await box(page, 'Korean').check();
  await box(page, 'Vietnamese').check();
  await expect(button(page, 'Pay ₫120,000')).toBeVisible();
  await box(page, 'Vietnamese').uncheck();
  await radio(page, sold.name).scrollIntoViewIfNeeded();
  await button(page, 'Continue · ₫90,000').click();
  await expect(page.getByRole('region', { name: 'Payment' })).toBeFocused();
  await expect(radio(page, 'Bank transfer')).toBeInViewport();
  await button(page, 'Pay ₫90,000').click();
  await expect(page.getByText('This field is required.').first()).toBeVisible();
  await fillBankForm(page);
  await button(page, 'Pay ₫90,000').click();

  const seen = await qrOnScreen(page);
  const [order] = (await school.api('GET /orders', undefined, lan.token)).items;
  const { bankBin, accountNumber } = school.sandbox.settings.bank_account;
  expect(seen).toEqual({ bankBin, accountNumber, amount: 90_000, note: order.code });
  expect(order.payer).toEqual({ account: '0123456789', accountName: 'Nguyễn Thị Lan' });
  await expect(page.getByText(/23 hr \d+ min left/)).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Save the QR code').click();
  expect(await scan(page, await readFile(await (await download).path()))).toEqual(seen);

  await page.reload();
  await expect(heading(page, 'Transfer ₫90,000')).toBeVisible();
  await school.sandbox.transfer(seen);
  await comeBack(page);
  await expect(heading(page, 'Payment successful')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Back to studying').click();
  await expect(page.getByText('사과')).toBeVisible();
  await expect(page.getByText('Your plan has expired.')).toBeHidden();

  await page.goto(`/vocabulary-groups/${english.id}`);
  await link(page, 'Get English').click();
  const price = page.getByRole('region', { name: 'Price' });
  await expect(price).toContainText(/30 days 0 hours.*₫120,000.*₫90,000.*₫30,000/);
  await expectAccessible(page);
  await fillBankForm(page);
  await button(page, 'Pay ₫30,000').click();
  // Nothing tells the page this time: it finds out by itself.
  await school.sandbox.transfer(await qrOnScreen(page));
  await expect(page.getByText('Your languages have been updated.')).toBeVisible();
  await link(page, 'Back to studying').click();
  await expect(page.getByText('harbour').first()).toBeVisible();
});

test('the history leads to a receipt and back to an order, and a plan can be cancelled', async ({
  page,
  school,
}) => {
  const [sold, lan] = [await monthly(school), await school.learner()];
  const paid = await orderByBank(school, lan.token, sold.id, ['ko', 'en']);
  const waiting = await orderByBank(school, lan.token, sold.id);
  for (const { id } of [paid, waiting]) await school.api(`POST /admin/orders/${id}/confirm`, {});
  const pending = await orderByBank(school, lan.token, sold.id);
  await signIn(page, lan);
  await page.goto('/profile?tab=payment-management');
  await expect(page.getByText(`Then: ${sold.name}`)).toBeVisible();
  await expect(row(page, 'Free trial')).toContainText(/Registration.*₫0/);
  await expect(row(page, '₫120,000')).toContainText(/Paid.*End date\w+ \d+, \d+.*Bank transfer/);
  await expectAccessible(page);

  await button(page, 'Cancel plan').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel plan' }).click();
  await expect(page.getByText(/Your plan is cancelled. You can study until/)).toBeVisible();
  await button(page, 'Undo cancellation').click();
  await expect(page.getByText(/You can study until/)).toBeHidden();

  await row(page, '₫120,000').getByRole('link', { name: 'Receipt' }).click();
  await expect(page.getByRole('article')).toContainText(paid.code);
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('not a VAT invoice')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await page.goto('/language-upgrade');
  await expect(page.getByText('These are the languages that you already have.')).toBeVisible();
  await box(page, 'English').uncheck();
  await expect(page.getByText('The number of languages cannot be reduced.')).toBeVisible();
  await box(page, 'Vietnamese').check();
  await expect(page.getByText('You give up English.')).toBeVisible();
  await button(page, 'Change languages').click();
  await expect(page.getByRole('region', { name: 'Your plan' })).toContainText('Korean, Vietnamese');

  await link(page, 'Continue to pay').click();
  await removeClipboard(page);
  await button(page, 'Copy: Amount').click();
  await expect(page).toHaveTitle('90000');
  await button(page, 'I have transferred').click();
  await expect(heading(page, 'The school is checking your transfer')).toBeVisible();
  await expect(link(page, 'Contact')).toHaveAttribute('href', '/contact');
  await school.sandbox.transfer({ amount: 50_000, note: pending.code });
  await comeBack(page, 'pageshow');
  await expect(page.getByText('₫50,000 came for this order of ₫90,000')).toBeVisible();
  await expectAccessible(page);
});

test('a method that is not set up says so, and a pending order comes before a new one', async ({
  page,
  school,
}) => {
  const [sold, lan] = [await monthly(school), await school.account('student')];
  await school.api('PUT /system-settings/contact_email', { value: 'office@example.com' });
  await school.api('PUT /system-settings/payment_settings', { value: { stripe: false } });
  const first = await orderByBank(school, lan.token, sold.id);
  await signIn(page, lan);
  await page.goto('/language-upgrade');
  await expect(heading(page, 'You need a plan first')).toBeVisible();
  await link(page, 'See the plans').click();
  await radio(page, sold.name).check();
  await radio(page, 'Stripe').check();
  await expect(page.getByText('Stripe is not set up at this school.')).toBeVisible();
  await expect(link(page, 'office@example.com')).toBeVisible();
  await expect(button(page, /^Pay/)).toBeHidden();
  await school.api('PUT /system-settings/payment_settings', { value: {} });
  await school.api('PUT /system-settings/contact_email', { value: '' });

  await radio(page, 'MoMo').check();
  await field(page, 'Your MoMo phone number').fill('12345');
  await field(page, 'Account name').fill('Lan');
  await button(page, 'Pay ₫90,000').click();
  await expect(page.getByText('Phone number must be 10 digits')).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Your MoMo phone number').fill('+84 912 345 678');
  await button(page, 'Pay ₫90,000').click();
  await button(page, 'Make a new one').click();
  await page.waitForURL(`${school.sandbox.url}/**`);

  const [hosted] = (await school.api('GET /orders', undefined, lan.token)).items;
  await page.goto(`/orders/${hosted.id}?resultCode=0&status=paid`);
  await expect(heading(page, 'Waiting for your payment')).toBeVisible();

  await page.goto(`/orders/${first.id}`);
  await button(page, 'Cancel order').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel order' }).click();
  await expect(heading(page, 'This order is cancelled')).toBeVisible();
  await link(page, 'Order again').click();
  await expect(radio(page, sold.name)).toBeChecked();

  await school.api(`PUT /admin/packages/${sold.id}`, { price: 95_000 });
  await fillBankForm(page);
  await button(page, 'Pay ₫90,000').click();
  await button(page, 'Make a new one').click();
  await expect(page.locator('form')).toContainText('The price has changed.');
  await expect(button(page, 'Pay ₫95,000')).toBeVisible();
});
