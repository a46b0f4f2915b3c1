import { beforeEach, expect, test } from 'vitest';
import { after, DAY, MINUTE } from '../../platform/clock';
import { openShop, transfer } from '../../testing/shop';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
let shop, learner;
beforeEach(async () => {
  [shop, learner] = [await openShop(app), await app.signIn('student')];
});

const plan = async () => (await learner.get('/subscription').expect(200)).body;
const swap = (...languages: string[]) => learner.put('/subscription/languages', { languages });
const upgrade = async (...languages: string[]) =>
  (await learner.post('/subscription/upgrade', { languages, method: 'bank' }).expect(201)).body;
const inDays = (days: number) => after(app.now(), days * DAY).toISOString();

test('a trial swaps its language freely, and cannot add one', async () => {
  await swap('en').expect(refusal('no_subscription'));
  learner = await app.signIn('student', { trial: true });
  for (const language of ['en', 'vi', 'en']) await swap(language).expect(200);
  await swap('en', 'ko').expect(refusal('paid_plan_needed'));
  expect((await learner.get('/auth/user-info')).body).toMatchObject({
    learningLanguage: 'en',
    subscription: { status: 'trial', languages: ['en'], endsAt: inDays(7) },
  });
});

test('a paid plan swaps once in 30 days, even from two tabs', async () => {
  for (const _ of [1, 2]) await shop.buy(learner);
  const answers = await Promise.all([swap('en'), swap('vi')]);
  expect(
    answers.map(({ body }) => body.code ?? 'done').toSorted((a, b) => a.localeCompare(b)),
  ).toEqual(['done', 'swap_too_soon']);
  expect((await plan()).nextSwapAt).toBe(inDays(30));
  app.advance(30 * DAY);
  await learner.signInAgain();
  await swap('ko').expect(200);
});

test('an upgrade costs what is left, takes effect when paid, and goes with its refund', async () => {
  await shop.buy(learner);
  app.advance(10 * DAY - 90 * MINUTE);
  await swap('ko', 'en').expect(refusal('payment_needed'));
  await learner.post('/subscription/quote', { languages: ['ko', 'en'] }).expect(200, {
    current: ['ko'],
    swaps: false,
    left: { days: 20, hours: 2 },
    currentValue: 66_275,
    newValue: 90_375,
    amount: 25_000,
  });
  const [order, { subscription }] = [await upgrade('en', 'ko'), await plan()];
  expect([order.amount, subscription.languages]).toEqual([25_000, ['ko']]);
  const payment = await transfer(app, order);
  expect((await plan()).subscription).toEqual({ ...subscription, languages: ['ko', 'en'] });
  await (
    await app.signIn('admin')
  )
    .put(`/admin/payments/${payment.id}/reversal`, { refunded: 25_000 })
    .expect(200);
  expect((await plan()).subscription).toEqual(subscription);
});

const refund = ({ id }, refunded: number) =>
  shop.admin.put(`/admin/payments/${id}/reversal`, { refunded }).expect(200);

test('an upgrade that gives up the learning language changes it', async () => {
  await shop.buy(learner);
  await transfer(app, await upgrade('en', 'vi'));
  expect((await learner.get('/auth/user-info')).body.learningLanguage).toBe('en');
  expect((await plan()).nextSwapAt).toBe(inDays(30));
});

test('refunding the first of two upgrades takes back its own language', async () => {
  await shop.buy(learner);
  const english = await transfer(app, await upgrade('ko', 'en'));
  const vietnamese = await transfer(app, await upgrade('ko', 'en', 'vi'));
  await refund(english, 36_000);
  expect((await plan()).subscription.languages).toEqual(['ko', 'vi']);
  await refund(vietnamese, 36_000);
  expect((await plan()).subscription.languages).toEqual(['ko']);
});

test('a refund takes back its own language after an earlier refund has moved it', async () => {
  await shop.buy(learner);
  const english = await transfer(app, await upgrade('ko', 'en'));
  const vietnamese = await transfer(app, await upgrade('ko', 'en', 'vi'));
  await refund(english, 36_000);
  await transfer(app, await upgrade('ko', 'vi', 'en'));
  await refund(vietnamese, 36_000);
  expect((await plan()).subscription.languages).toEqual(['ko', 'en']);
});

test('refunding a plan sends the upgrade on it to review, to be sent back or kept', async () => {
  const first = await transfer(app, await shop.order(learner));
  const second = await transfer(app, await shop.order(learner));
  await shop.buy(learner);
  const order = await upgrade('ko', 'en');
  const payment = await transfer(app, order);
  const address = `/admin/payments/${payment.id}`;
  await refund(first, 99_000);
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'review', issue: 'stranded' }]);
  expect((await learner.get(`/orders/${order.id}`)).body.inReview).toBe(0);
  await shop.admin
    .post(`${address}/apply`, { orderId: (await shop.order(learner)).id })
    .expect(refusal('payment_settled'));
  await refund(payment, 36_000);
  expect((await shop.admin.post(`${address}/dismiss`).expect(200)).body.status).toBe('applied');

  await refund(second, 99_000);
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'review', refunded: 36_000 }]);
  expect((await plan()).subscription.languages).toEqual(['ko', 'en']);
  await refund(payment, 108_000);
  expect((await plan()).subscription.languages).toEqual(['ko']);
});

test('an upgrade whose periods changed before its money came goes to review', async () => {
  await shop.buy(learner);
  const order = await upgrade('ko', 'en');
  await shop.buy(learner);
  expect(await transfer(app, order)).toMatchObject({ status: 'review', issue: 'changed' });
  expect((await plan()).subscription.languages).toEqual(['ko']);
  await shop.admin.post(`/admin/orders/${order.id}/confirm`).expect(200);
  expect((await plan()).periods.map(({ languages }) => languages.length)).toEqual([2, 2]);
});

test('money with no code that is held for such an upgrade is found by its code', async () => {
  await shop.buy(learner);
  const order = await upgrade('ko', 'en');
  await shop.buy(learner);
  const { id } = await transfer(app, { amount: order.amount });
  await shop.admin
    .post(`/admin/payments/${id}/apply`, { orderId: order.id })
    .expect(refusal('plan_changed'));
  const filter = JSON.stringify({ q: order.code });
  expect((await shop.admin.get('/admin/payments').query({ filter })).body).toMatchObject([{ id }]);
});

test('an admin grants, extends and cancels, with any cash recorded', async () => {
  const grant = {
    userId: learner.id,
    packageId: shop.sold.id,
    languages: ['ko', 'vi'],
    amount: 120_000,
    note: 'At the desk',
  };
  const { body: granted } = await shop.admin.post('/admin/user-subscriptions', grant).expect(201);
  expect(granted).toMatchObject({
    method: 'admin_manual',
    state: 'running',
    endsAt: inDays(30),
    note: 'At the desk',
  });
  expect(await shop.paymentsFor({ id: granted.orderId })).toMatchObject([
    { method: 'admin_manual', amount: 120_000 },
  ]);
  const address = `/admin/user-subscriptions/${granted.id}`;
  const { body: extra } = await shop.admin.post(`${address}/extend`, { days: 15 }).expect(201);
  expect(extra).toMatchObject({ state: 'waiting', endsAt: inDays(45), languages: ['ko', 'vi'] });
  expect(await shop.paymentsFor({ id: extra.orderId })).toEqual([]);
  expect(
    (await learner.post('/subscription/quote', { languages: ['ko', 'vi', 'en'] })).body.amount,
  ).toBe(54_000);
  const waiting = await shop.admin
    .get('/admin/user-subscriptions')
    .query({ filter: JSON.stringify({ q: learner.email, state: 'waiting' }) });
  expect(waiting.body).toMatchObject([{ id: extra.id }]);

  await shop.admin.post(`${address}/cancel`).expect(200);
  expect((await plan()).subscription).toMatchObject({ status: 'cancelled', endsAt: inDays(45) });
  app.advance(MINUTE);
  await shop.admin.post(`${address}/cancel`, { immediately: true }).expect(200);
  expect((await plan()).subscription).toMatchObject({ status: 'expired', endsAt: inDays(0) });
  expect((await learner.get('/orders')).body.items).toMatchObject([
    { amount: 0 },
    { amount: 120_000, status: 'paid' },
  ]);
});

test('an admin who confirms an upgrade that would now cost more is told so first', async () => {
  await shop.buy(learner);
  const order = await upgrade('ko', 'en');
  await shop.buy(learner);
  const confirm = () => shop.admin.post(`/admin/orders/${order.id}/confirm`);
  await confirm().expect(refusal('plan_changed'));
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'review', issue: 'changed' }]);
  expect((await plan()).subscription.languages).toEqual(['ko']);
  await confirm().expect(200);
  expect(await shop.paymentsFor(order)).toMatchObject([{ status: 'applied', amount: 36_000 }]);
});

test('a transfer that is sent after such a confirmation was dismissed is new money', async () => {
  await shop.buy(learner);
  const order = await upgrade('ko', 'en');
  await shop.buy(learner);
  await shop.admin.post(`/admin/orders/${order.id}/confirm`).expect(refusal('plan_changed'));
  const [{ id }] = await shop.paymentsFor(order);
  await shop.admin.post(`/admin/payments/${id}/dismiss`).expect(200);
  app.advance(MINUTE);
  expect(await transfer(app, order)).toMatchObject({ status: 'review', issue: 'changed' });
});
