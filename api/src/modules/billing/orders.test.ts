import { QRPay } from 'vietnam-qr-pay';
import { beforeEach, expect, test } from 'vitest';
import { after, DAY, HOUR } from '../../platform/clock';
import { makeGroup } from '../../testing/factories';
import { BANK, openShop, transfer } from '../../testing/shop';
import { refusal, testApp } from '../../testing/test-app';
import { remindOfEndingPlans } from './reminder-service';

const app = testApp({ PUBLIC_URL: 'https://school.example' });
let shop, learner;
beforeEach(async () => {
  [shop, learner] = [await openShop(app), await app.signIn('student', { trial: true })];
});

const inDays = (days: number) => after(app.now(), days * DAY).toISOString();
const plan = async () => (await learner.get('/auth/user-info').expect(200)).body.subscription;
const read = async ({ id }) => (await learner.get(`/orders/${id}`).expect(200)).body;
const ordering = (fields: object) =>
  learner.post('/orders', {
    packageId: shop.sold.id,
    languages: ['ko'],
    method: 'bank',
    ...fields,
  });

test("the server prices an order, and its QR holds the school's account, the amount and the code", async () => {
  const order = await shop.order(learner, { languages: ['ko', 'en'], amount: 1, status: 'paid' });
  expect(order).toMatchObject({
    amount: 135_000,
    status: 'pending',
    code: expect.stringMatching(/^HG\w{8}$/),
  });
  expect(new QRPay(order.qr)).toMatchObject({
    isValid: true,
    amount: '135000',
    consumer: { bankBin: BANK.bankBin, bankNumber: BANK.accountNumber },
    additionalData: { purpose: order.code },
  });
  await (await app.signIn('student')).get(`/orders/${order.id}`).expect(refusal('not_found'));
});

test('a transfer to VietinBank carries the word that SePay listens for', async () => {
  await app.setting('bank_account', { ...BANK, bankBin: '970415', webhookSecret: 'made-up' });
  const { code, transfer: details } = await shop.order(learner);
  expect(details).toMatchObject({ bankName: 'VietinBank', note: `SEVQR ${code}` });
});

test('what cannot be sold is refused, with its reason', async () => {
  const trial = await openShop(app, { type: 'trial', price: 0 });
  const withdrawn = await openShop(app, { onSale: false });
  for (const fields of [
    { packageId: trial.sold.id },
    { packageId: withdrawn.sold.id },
    { languages: [] },
    { languages: ['ko', 'ko'] },
    { method: 'admin_manual' },
    { payer: { accountName: 'An' } },
    { method: 'momo', payer: { phone: '09123', accountName: 'An' } },
  ])
    await ordering(fields).expect(refusal('validation_failed'));
  await ordering({ expectedAmount: 79_000 }).expect(refusal('price_changed'));
  await ordering({ method: 'stripe' }).expect(refusal('method_unavailable'));
  await app.setting('payment_settings', { bank: false });
  await ordering({}).expect(refusal('method_unavailable'));
  await app.setting('payment_settings', {});
  expect((await learner.get('/orders')).body.total).toBe(0);
});

test("a first purchase starts at once with the trial's days, and a second waits its turn", async () => {
  const english = await makeGroup(app, { language: 'en' });
  app.advance(2 * DAY);
  const order = await shop.order(learner, { languages: ['en'] });
  await (
    await app.signIn('admin')
  )
    .put(`/admin/packages/${shop.sold.id}`, { price: 500_000, durationDays: 10 })
    .expect(200);
  await learner.get(`/vocabulary-groups/${english.id}`).expect(refusal('subscription_required'));
  await transfer(app, order);
  expect(await plan()).toEqual({ status: 'active', languages: ['en'], endsAt: inDays(35) });
  await learner.get(`/vocabulary-groups/${english.id}`).expect(200);
  expect((await app.mailbox.next(learner.email)).text).toMatch(
    new RegExp(`${order.code}.*99\\.000.*https://school.example/orders/`, 's'),
  );

  const second = await shop.buy(learner);
  expect(await read(second)).toMatchObject({
    status: 'paid',
    period: { startsAt: inDays(35), endsAt: inDays(45) },
  });
  expect((await plan()).languages).toEqual(['en']);
});

test('two orders that are paid at the same moment stack', async () => {
  const orders = [await shop.order(learner), await shop.order(learner), await shop.order(learner)];
  await Promise.all(orders.map((order) => transfer(app, order)));
  expect((await plan()).endsAt).toBe(inDays(97));
});

test('a holder of forever can only upgrade, and money for an older order goes to review', async () => {
  const older = await shop.order(learner);
  await (await openShop(app, { type: 'forever' })).buy(learner);
  expect(await plan()).toMatchObject({ status: 'active', endsAt: null });
  await ordering({}).expect(refusal('forever_held'));
  expect(await transfer(app, older)).toMatchObject({ status: 'review', issue: 'changed' });
});

test('an order runs out after a day, unless the learner says that it is sent', async () => {
  const [left, claimed] = [await shop.order(learner), await shop.order(learner)];
  for (const _ of [1, 2]) await learner.post(`/orders/${claimed.id}/claim`).expect(200);
  await app.ctx.background.idle();
  expect(app.mailbox.unreadFor(shop.admin.email).map(({ subject }) => subject)).toEqual([
    expect.stringContaining(claimed.code),
  ]);
  app.advance(3 * DAY);
  expect(await read(left)).toMatchObject({ status: 'expired' });
  expect(await read(left)).not.toHaveProperty('qr');
  await learner.post(`/orders/${left.id}/claim`).expect(refusal('order_closed'));
  expect(await read(claimed)).toMatchObject({ status: 'pending', expiresAt: null });
  expect((await plan()).status).toBe('trial');
  expect((await transfer(app, claimed)).status).toBe('applied');
});

test('a reminder is sent once before the end, and not after a cancellation, which keeps access', async () => {
  const [quitter, barred] = [await app.signIn('student'), await app.signIn('student')];
  for (const one of [learner, quitter, barred]) await shop.buy(one);
  await shop.admin.put(`/admin/users/${barred.id}/suspension`, { reason: 'Spam' }).expect(200);
  const { body } = await quitter.put('/subscription/cancellation', { cancelled: true }).expect(200);
  expect(body.subscription).toEqual({ status: 'cancelled', languages: ['ko'], endsAt: inDays(30) });
  for (let day = 0; day < 38; day++) {
    await app.ctx.background.idle();
    app.advance(DAY - HOUR / 60);
    await remindOfEndingPlans(app.ctx);
  }
  await app.ctx.background.idle();
  const subjects = ({ email }) => app.mailbox.unreadFor(email).map(({ subject }) => subject);
  expect(subjects(learner)).toEqual([
    expect.stringContaining('Biên nhận'),
    expect.stringContaining('sắp hết hạn'),
  ]);
  expect(subjects(quitter)).toHaveLength(1);
  expect(subjects(barred)).toHaveLength(1);
});
