import { beforeEach, expect, test } from 'vitest';
import { after, DAY, HOUR, MINUTE } from '../../platform/clock';
import { exportedRows } from '../../testing/exports';
import { openShop, transfer } from '../../testing/shop';
import { refusal, testApp } from '../../testing/test-app';
import { confirmOrder } from './console/review-service';
import { reverse } from './reversals';

const app = testApp();
let shop, learner, order;
beforeEach(async () => {
  [shop, learner] = [await openShop(app), await app.signIn('student')];
  order = await shop.order(learner);
});

const periods = async () => (await learner.get('/subscription').expect(200)).body.periods;
const confirm = () => shop.admin.post(`/admin/orders/${order.id}/confirm`).expect(200);
const reversal = ({ id }, body: object) => shop.admin.put(`/admin/payments/${id}/reversal`, body);

test('one transfer that an admin, SePay and a statement all tell of is one payment', async () => {
  expect((await confirm()).body.status).toBe('paid');
  await confirm();
  await transfer(app, order, { reference: 'FT1' });
  await transfer(app, order, { source: 'statement' });
  expect(await shop.paymentsFor(order)).toMatchObject([
    {
      status: 'applied',
      amount: 99_000,
      reference: 'FT1',
      sources: ['sepay', 'statement', 'admin'],
    },
  ]);
  expect(await transfer(app, order)).toMatchObject({ status: 'review', issue: 'twice' });
  expect(await periods()).toHaveLength(1);
});

const PAYER = { accountNumber: '0123456789', accountName: 'LE THI HOA' };

test('a wallet order that an admin confirmed, and whose money came by bank, is one payment', async () => {
  await app.setting('momo_account', { phone: '0912345678' });
  order = await shop.order(learner, { method: 'momo' });
  await confirm();
  await transfer(app, order);
  expect(await shop.paymentsFor(order)).toMatchObject([{ sources: ['sepay', 'admin'] }]);
});

test.each([
  ['momo', 'sepay'],
  ['sepay', 'momo'],
])('an admin’s word stands for the money that %s tells of, not also for %s’s', async (...told) => {
  await app.setting('momo_account', { phone: '0912345678' });
  order = await shop.order(learner, { method: 'momo' });
  await confirm();
  for (const source of told)
    await transfer(app, order, { source, method: source === 'momo' ? 'momo' : 'bank' });
  expect(await shop.paymentsFor(order)).toMatchObject([
    { status: 'applied', sources: [told[0], 'admin'] },
    { status: 'review', issue: 'twice', sources: [told[1]] },
  ]);
});

test('a transfer that is sent after a confirmation was refunded is new money', async () => {
  await confirm();
  const [mistaken] = await shop.paymentsFor(order);
  const before = app.now();
  await reversal(mistaken, { refunded: 99_000 }).expect(200);
  app.advance(MINUTE);
  expect(await transfer(app, order)).toMatchObject({ status: 'review', issue: 'twice' });
  expect(await transfer(app, order, { at: before })).toMatchObject({ id: mistaken.id });
});

test.each(['before', 'after'])(
  'a transfer with no code, told %s an admin confirms it, is known by its payer',
  async (when) => {
    order = await shop.order(learner, { payer: PAYER });
    const at = after(app.now(), HOUR);
    const sent = (content: string) => transfer(app, { amount: 99_000 }, { content, at });
    app.advance(2 * HOUR);
    await shop.admin.signInAgain();
    if (when === 'after') await confirm();
    const [, own] = [await sent('VO VAN NAM hoc phi'), await sent('Le Thi Hoa hoc phi')];
    await confirm();
    expect(await shop.paymentsFor(order)).toMatchObject([{ id: own.id, status: 'applied' }]);
    const filter = JSON.stringify({ q: order.code });
    const found = await shop.admin.get('/admin/payments').query({ filter });
    expect(found.body).toMatchObject([{ id: own.id }]);
    expect(await sent('Le Thi Hoa hoc phi')).toMatchObject({ status: 'review', issue: 'unknown' });
    app.advance(8 * DAY);
  },
);

test.each(['before', 'after'])(
  'a namesake’s transfer, told %s an admin confirms, is known by its account',
  async (when) => {
    order = await shop.order(learner, { payer: { ...PAYER, accountName: 'TRAN VAN AN' } });
    const namesake = await shop.order(await app.signIn('student'), {
      payer: { accountNumber: '0987654321', accountName: 'TRAN VAN AN' },
    });
    if (when === 'after') await confirm();
    const sent = await transfer(app, { amount: 99_000 }, { content: 'tu 0987654321 TRAN VAN AN' });
    await confirm();
    await shop.admin.post(`/admin/orders/${namesake.id}/confirm`).expect(200);
    expect(await shop.paymentsFor(namesake)).toMatchObject([{ id: sent.id }]);
    app.advance(8 * DAY);
  },
);

test.each([
  ['short', { amount: 98_999 }],
  ['over', { amount: 100_000 }],
  ['suggested', { doubt: 'suggested' }],
])('money that is %s waits, and is the payment if an admin confirms', async (issue, fields) => {
  const { amount } = await transfer(app, order, fields);
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'review', issue }]);
  expect((await learner.get(`/orders/${order.id}`)).body).toMatchObject({
    status: 'pending',
    inReview: amount,
  });
  expect(await periods()).toEqual([]);
  await confirm();
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'applied', amount }]);
  expect(await periods()).toHaveLength(1);
});

test('a transfer with no code, told while an admin confirms it, is one payment', async () => {
  for (const round of [1, 2, 3, 4, 5]) {
    const payer = { accountNumber: `777000${round}`, accountName: `DANG VAN SO${round}` };
    const raced = await shop.order(await app.signIn('student'), { payer });
    await Promise.all([
      confirmOrder(app.ctx, { actorId: shop.admin.id }, raced.id),
      transfer(app, { amount: 99_000 }, { content: payer.accountName }),
    ]);
    expect(await shop.paymentsFor(raced)).toMatchObject([{ content: payer.accountName }]);
  }
});

test('two halves pay an order together, and a third stays under review', async () => {
  for (const _ of [1, 2, 3]) await transfer(app, order, { amount: 49_500 });
  await confirm();
  expect((await shop.paymentsFor(order)).map(({ status }) => status)).toEqual([
    'applied',
    'applied',
    'review',
  ]);
});

test('money is late by when it was sent, and for a cancelled order', async () => {
  const [tooLate, cancelled] = [await shop.order(learner), await shop.order(learner)];
  await learner.post(`/orders/${cancelled.id}/cancel`).expect(200);
  expect((await transfer(app, cancelled)).issue).toBe('late');
  const at = after(app.now(), HOUR);
  app.advance(3 * DAY);
  await learner.get('/orders').expect(200);
  expect((await transfer(app, tooLate)).issue).toBe('late');
  expect((await transfer(app, order, { at })).status).toBe('applied');
  await learner.post(`/orders/${order.id}/cancel`).expect(refusal('order_paid'));
});

test('money with no known code is queued, and pays one order only', async () => {
  const [stray, other] = [
    await transfer(app, { amount: 99_000 }, { content: 'hoc phi' }),
    await shop.order(learner),
  ];
  expect(stray).toMatchObject({ status: 'review', issue: 'unknown' });
  const answers = await Promise.all(
    [order, other].map(({ id }) =>
      shop.admin.post(`/admin/payments/${stray.id}/apply`, { orderId: id }),
    ),
  );
  expect(
    answers.map(({ body }) => body.code ?? body.status).toSorted((a, b) => a.localeCompare(b)),
  ).toEqual(['applied', 'payment_settled']);
  expect(await periods()).toHaveLength(1);
  await shop.admin.post(`/admin/payments/${stray.id}/dismiss`).expect(refusal('payment_settled'));
});

test("money for a deleted account is kept, and the account's payments stay", async () => {
  const paid = await shop.buy(learner);
  await shop.admin.delete(`/admin/users/${learner.id}`).expect(200);
  await transfer(app, order);
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'review', learner: null }]);
  expect(await shop.paymentsFor(paid)).toMatchObject([{ status: 'applied', amount: 99_000 }]);
});

test('only a full refund removes the period, and the next moves up', async () => {
  const payment = await transfer(app, order);
  const next = await shop.buy(learner);
  app.advance(HOUR / 2);
  await reversal(payment, { refunded: 98_000 }).expect(200);
  await reversal(payment, { refunded: 1000 }).expect(refusal('validation_failed'));
  await reversal(payment, { refunded: 99_001 }).expect(refusal('validation_failed'));
  expect(await periods()).toHaveLength(2);
  await Promise.all([1, 2].map(() => reversal(payment, { refunded: 99_000 }).expect(200)));
  expect(await periods()).toMatchObject([
    {
      orderId: next.id,
      startsAt: app.now().toISOString(),
      endsAt: after(app.now(), 30 * DAY).toISOString(),
    },
  ]);
  expect((await learner.get(`/orders/${order.id}`)).body).toMatchObject({
    refunded: 99_000,
    revoked: true,
    period: null,
  });
  expect(await shop.paymentsFor(order)).toMatchObject([{ order: { revoked: true } }]);
  const filter = JSON.stringify({ id: order.id });
  expect(await exportedRows(shop.admin, '/admin/orders/export', { filter }, 'en')).toMatchObject([
    { Status: 'Refunded' },
  ]);
  await confirm();
  expect(await periods()).toHaveLength(1);
  expect(
    await app.rows('auditentries', { resource: 'payments', recordId: payment.id }),
  ).toMatchObject([
    { actorId: null, action: 'create' },
    { actorId: shop.admin.id, after: { refunded: 98_000 } },
    { after: { refunded: 99_000, status: 'refunded' } },
  ]);
});

test('refunding a second payment, or winning a dispute, keeps the period; losing one does not', async () => {
  const [first, second] = [await transfer(app, order), await transfer(app, order)];
  await reversal(second, { refunded: 99_000 }).expect(200);
  for (const dispute of ['won', 'open'] as const)
    await reverse(app.ctx, first.keys[0], { dispute });
  expect((await shop.paymentsFor(order))[0]).toMatchObject({ status: 'applied', dispute: 'won' });
  expect(await periods()).toHaveLength(1);
  await reversal(first, { dispute: 'lost' }).expect(200);
  expect(await periods()).toEqual([]);
});

test('a refund that is told before its payment, or at the same moment, leaves no period', async () => {
  await reverse(app.ctx, 'stripe:early', { refunded: 99_000 });
  await reverse(app.ctx, 'stripe:early', { refunded: 10_000 });
  await transfer(app, order, { source: 'stripe', id: 'early' });
  const other = await shop.order(learner);
  await Promise.all([
    transfer(app, other, { source: 'stripe', id: 'racing' }),
    reverse(app.ctx, 'stripe:racing', { dispute: 'lost' }),
  ]);
  expect(await periods()).toEqual([]);
});
