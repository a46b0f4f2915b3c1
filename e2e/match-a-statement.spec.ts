import { expect, type Locator } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { vietQr } from '../shared/src/billing/viet-qr';
import { field } from './support/accounts';
import { expectAccessible, signIn, test } from './support/fixtures';

async function decode(picture: Locator) {
  await picture.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { data, info } = await sharp(await picture.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

test('an admin sets up the bank account, and pays orders from a statement', async ({
  page,
  school,
}) => {
  await signIn(page, await school.account('admin'));
  await page.goto('/managerment/payment-settings');
  const group = (name: string) => page.getByRole('group', { name, exact: true });
  const save = () => page.getByRole('button', { name: 'Save settings' }).click();
  const [number, secret] = [field(page, 'Account number'), group('SePay secret')];

  await page.getByRole('combobox', { name: 'Bank' }).fill('techcom');
  await page.getByRole('option', { name: 'Techcombank' }).click();
  await number.fill('12-3');
  await save();
  await expect(number).toHaveAttribute('aria-invalid', 'true');
  await number.fill('0011 0000 00002');
  await secret.getByRole('button', { name: 'Generate' }).click();
  await expect(secret.getByRole('textbox')).toHaveValue(/^[0-9a-f]{40}$/);
  expect(await decode(page.getByRole('img', { name: 'Test QR' }))).toBe(
    vietQr({
      bankBin: '970407',
      accountNumber: '0011000000002',
      amount: 2000,
      note: 'HANGIL TEST',
    }),
  );
  await expectAccessible(page);
  await save();
  await expect(group('Bank transfer')).toContainText('Live');
  await expect(secret.getByText('Set', { exact: true })).toBeVisible();
  await expect(secret.locator('input')).toHaveValue('');

  const secrets = async () => (await school.api('GET /system-settings/secrets')).set;
  await field(page, 'Account holder').fill('TRUNG TAM HAN NGU');
  await save();
  await expect
    .poll(async () => JSON.stringify(await school.api('GET /system-settings')))
    .toContain('TRUNG TAM HAN NGU');
  expect(await secrets()).toContain('bank_account.webhookSecret');
  await expect(page.getByRole('button', { name: 'Save settings' })).toBeEnabled();
  await secret.getByRole('button', { name: 'Remove' }).click();
  await save();
  await expect(secret).toContainText('Not set');
  expect(await secrets()).not.toContain('bank_account.webhookSecret');

  const plan = { name: 'Statement', description: 'A month.', type: 'monthly', price: 99_000 };
  const { id: packageId } = await school.api('POST /admin/packages', plan);
  const order = async () => {
    const { token } = await school.account('student');
    const form = { packageId, languages: ['ko'], method: 'bank' };
    return school.api('POST /orders', form, token);
  };
  const [exact, short] = [await order(), await order()];
  const day = new Date().toLocaleDateString('en-GB', { timeZone: 'Asia/Ho_Chi_Minh' });
  const rows = [
    'SAO KÊ TÀI KHOẢN',
    'Ngày giao dịch;Số tham chiếu;Ghi nợ;Cột 4;Nội dung',
    `${day};FT01;;99.000;MBVCB.11800000001.${exact.code}.CT tu 0011000000001 NGUYEN VAN A`,
    `${day};FT02;;90.000;IBFT ${short.code}`,
    `${day};FT03;;1.250;Tra lai tien gui`,
    `${day};FT04;500.000;;Tien dien`,
    `${day};FT05;;?;Nop tien`,
  ];
  await page.getByRole('link', { name: 'Bank statement' }).click();
  await page.locator('input[type=file]').setInputFiles({
    name: 'sao-ke.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n')),
  });
  await field(page, 'Cột 4').selectOption('Money in');
  const lines = page.getByRole('list', { name: '3 incoming transfers' }).getByRole('listitem');
  await expect(lines).toContainText(['Code and amount fit', 'Too little', 'No order found']);
  await expect(page.getByText('Line 7: “?” is not a whole amount')).toBeVisible();
  await page.getByRole('button', { name: 'Check the columns' }).click();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Confirm 2 lines' }).click();
  await expect(page.getByText('1 order paid.')).toBeVisible();
  await expect(lines).toContainText(['No order found', 'Already recorded', 'Already recorded']);
  expect((await school.api(`GET /admin/orders/${exact.id}`)).status).toBe('paid');
  expect((await school.api(`GET /admin/orders/${short.id}`)).status).toBe('pending');
  await school.api(`DELETE /admin/packages/${packageId}`);
});
