import { expect, type Page } from '@playwright/test';
import { TEST_CARDS } from '../scripts/sandbox/pages/card';
import { field, submit } from './support/accounts';
import { expectAccessible, PHONE, signIn, test } from './support/fixtures';

const NEXT_YEAR = String(new Date().getFullYear() + 1);

test.use({ viewport: PHONE });
test.beforeEach(async ({ page, school }) => {
  await school.openShop();
  await signIn(page, await school.learner());
  await page.goto('/subscription-registration');
});

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function orderMonth(page: Page, method: string, form: Record<string, string> = {}) {
  await page.getByRole('radio', { name: /^1 month/ }).check();
  await page.getByRole('radio', { name: method }).check();
  await fill(page, form);
  await page.getByRole('button', { name: /^Pay .*99,000/ }).click();
  await expect(page.getByRole('banner')).toHaveText('This is a sandbox. No money moves.');
  await expect(page.getByRole('main')).toContainText('99,000');
}

async function fill(page: Page, form: Record<string, string>) {
  for (const [label, value] of Object.entries(form)) await field(page, label).fill(value);
}

const cardOf = (number: string, year = NEXT_YEAR) => ({
  'Card number': number,
  "Cardholder's name": 'Nguyễn Thị Lan',
  'Expiry month': '01',
  'Expiry year': year,
  CVV: '123',
});

test('a card is checked, declined, and then accepted', async ({ page }) => {
  await orderMonth(page, 'Card');
  await submit(page, 'Pay');
  for (const label of Object.keys(cardOf('')))
    await expect(field(page, label)).toHaveAccessibleDescription(/^Enter the/);
  await expectAccessible(page);

  const number = field(page, 'Card number');
  await fill(page, cardOf('4242 4242 4242 4241', '2020'));
  await submit(page, 'Pay');
  await expect(number).toHaveAccessibleDescription('This is not a valid card number.');
  await expect(field(page, 'Expiry year')).toHaveAccessibleDescription('The card has expired.');
  await expect(field(page, "Cardholder's name")).toHaveValue('Nguyễn Thị Lan');

  await fill(page, { 'Card number': TEST_CARDS.declined, 'Expiry year': NEXT_YEAR });
  await submit(page, 'Pay');
  await expect(number).toHaveAccessibleDescription(/was declined/);

  await number.fill(TEST_CARDS.succeeds);
  await number.press('Enter');
  await expect(heading(page)).toHaveText('Payment successful');
});

test('a wallet payment is declined, ordered again and paid', async ({ page }) => {
  const payer = { 'Your MoMo phone number': '0912345678', 'Account name': 'Nguyen Thi Lan' };
  await orderMonth(page, 'MoMo', payer);
  await expectAccessible(page);
  await submit(page, 'Decline the payment');
  await expect(heading(page)).toHaveText('The payment did not go through');

  await page.getByRole('link', { name: 'Order again' }).click();
  await orderMonth(page, 'MoMo', payer);
  await submit(page, 'Pay from the test wallet');
  await expect(heading(page)).toHaveText('Payment successful');
});

test("Stripe's page is left, reopened and paid", async ({ page }) => {
  await orderMonth(page, 'Stripe');
  await submit(page, 'Cancel and go back');
  await page.getByRole('link', { name: 'Go to the payment page' }).click();
  await fill(page, cardOf(TEST_CARDS.succeeds));
  await submit(page, 'Pay');
  await expect(heading(page)).toHaveText('Payment successful');
});
