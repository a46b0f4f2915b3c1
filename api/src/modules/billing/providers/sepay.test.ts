import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../platform/clock';
import { hostedShop, inReview, PAID_ONCE, UNTOUCHED } from '../../../testing/hosted-shop';
import { sepayNotice } from '../../../testing/notifications';
import { refusal, testApp } from '../../../testing/test-app';

const app = testApp();
const shop = hostedShop(app);

const [YES, NO] = [true, false].map((success) => ({
  status: 200,
  body: JSON.stringify({ success }),
}));
const transfer = (note: string, changes = {}) =>
  shop.sandbox.transfer({ amount: 99_000, note }, changes);

test.each(['apikey', 'hmac'] as const)('a recognised code pays, proved by %s', async (auth) => {
  const { order, state } = await shop.place('bank');
  const { reply, notification } = await shop.sandbox.transfer({
    amount: 99_000,
    note: `IBFT ${order.code.toLowerCase()}`,
    auth,
  });
  expect([reply, await shop.sandbox.notifier.send(notification)]).toEqual([YES, YES]);
  expect(await state()).toMatchObject(PAID_ONCE);
});

test('a wrong key or an old signature is refused, and so is anything while no secret is set', async () => {
  const { webhookSecret: secret } = shop.sandbox.settings.bank_account;
  const { body, headers } = sepayNotice(app, { id: 401 }, { secret, age: 301 });
  const refuses = (given: object) =>
    app.anonymous.post('/webhooks/sepay', body).set(given).expect(refusal('bad_signature'));
  await refuses(headers);
  for (const key of [`Apikey ${secret}x`, 'Apikey', `Bearer ${secret}`])
    await refuses({ Authorization: key });
  await app.setting('bank_account', { webhookSecret: '' });
  await refuses(sepayNotice(app, { id: 401 }, { secret: '' }).headers);
  await refuses({ Authorization: 'Apikey undefined' });
  expect(await app.rows('payments', { keys: 'sepay:401' })).toEqual([]);
});

test('the signature covers the bytes as they were sent', async () => {
  const { order, state } = await shop.place('bank');
  const { notifier } = shop.sandbox;
  notifier.hold();
  await shop.sandbox.transfer({ amount: 99_000, note: order.code, auth: 'hmac' });
  const [{ path, headers, body }] = notifier.drop();
  expect((await notifier.send({ path, headers, body: `${body}\n` })).status).toBe(401);
  expect(await state()).toEqual(UNTOUCHED);
});

test('money that leaves is ignored', async () => {
  const { order, state } = await shop.place('bank');
  expect((await transfer(order.code, { transferType: 'out' })).reply).toEqual(NO);
  expect(await state()).toEqual(UNTOUCHED);
});

test.each([null, '', 0, undefined])('optional fields may be %o', async (nothing) => {
  const { order, state } = await shop.place('bank');
  const names = 'subAccount content description referenceCode accumulated transactionDate';
  await transfer(order.code, Object.fromEntries(names.split(' ').map((name) => [name, nothing])));
  expect(await state()).toMatchObject({ ...PAID_ONCE, payments: [{ reference: '', content: '' }] });
});

test('a code found only in the text is a suggestion, and a repeat gets the first verdict', async () => {
  const { order, state } = await shop.place('bank');
  const broken = `MB Nguyen Van An ${order.code.slice(0, 7)}  ${order.code.slice(7)} thang 11`;
  const { reply, notification } = await transfer(broken);
  expect(await state()).toMatchObject(inReview('suggested'));
  await shop.till.admin.post(`/admin/orders/${order.id}/confirm`, {}).expect(200);
  expect([reply, await shop.sandbox.notifier.send(notification)]).toEqual([NO, NO]);
  expect(await state()).toMatchObject(PAID_ONCE);
});

test('a note with no code, or with two that fit, is kept as unknown', async () => {
  const [one, other] = [await shop.place('bank'), await shop.place('bank')];
  for (const content of ['hoc phi thang 3', `${one.order.code} ${other.order.code}`]) {
    expect((await transfer(content, { code: null })).reply).toEqual(NO);
    expect(await app.rows('payments', { content })).toMatchObject([{ issue: 'unknown' }]);
  }
});

test('money to another account pays nothing, but a virtual account counts', async () => {
  const [wrong, virtual] = [await shop.place('bank'), await shop.place('bank')];
  const { accountNumber: subAccount } = shop.sandbox.settings.bank_account;
  expect((await transfer(wrong.order.code, { accountNumber: '999999' })).reply).toEqual(NO);
  await transfer(virtual.order.code, { accountNumber: '999999', subAccount });
  expect(await wrong.state()).toMatchObject(inReview('mismatch'));
  expect(await virtual.state()).toMatchObject(PAID_ONCE);
});

test.each(['before', 'after'])(
  'money with no code to another account, told %s a confirmation, is not taken for its payer’s order',
  async (when) => {
    const payer = { accountNumber: '0123456789', accountName: `LE THI ${when.toUpperCase()}` };
    const { order, state } = await shop.place('bank', { payer });
    const confirm = () => shop.till.admin.post(`/admin/orders/${order.id}/confirm`).expect(200);
    if (when === 'after') await confirm();
    await transfer(payer.accountName, { accountNumber: '999999' });
    await confirm();
    expect((await state()).payments).toMatchObject([{ keys: [`admin:${order.code}`] }]);
    expect(await app.rows('payments', { content: payer.accountName })).toMatchObject([
      { status: 'review', issue: 'mismatch' },
    ]);
  },
);

test('the account on a recent order is still the school’s after the settings name another', async () => {
  await shop.place('bank');
  const { accountNumber } = shop.sandbox.settings.bank_account;
  await app.setting('bank_account', { accountNumber: '555000111' });
  await transfer('tai khoan cu', { accountNumber });
  expect(await app.rows('payments', { content: 'tai khoan cu' })).toMatchObject([
    { issue: 'unknown' },
  ]);
});

test('a second transfer for a paid order is kept', async () => {
  const { order, state } = await shop.place('bank');
  await transfer(order.code);
  expect((await transfer(order.code)).reply).toEqual(NO);
  expect(await state()).toMatchObject({ payments: [{}, { issue: 'twice' }], periods: 1 });
});

test('lateness goes by the transfer’s own time, which is Vietnam’s', async () => {
  const [inTime, late] = [await shop.place('bank'), await shop.place('bank')];
  expect(late.order.expiresAt).toBe('2027-03-02T03:00:00.000Z');
  app.advance(DAY + 9 * HOUR);
  await transfer(inTime.order.code, { transactionDate: '2027-03-02 09:59:59' });
  await transfer(late.order.code, { transactionDate: '2027-03-02 10:00:01' });
  expect(await inTime.state()).toMatchObject(PAID_ONCE);
  expect(await late.state()).toMatchObject(inReview('late'));
});
