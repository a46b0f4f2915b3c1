import { Types } from 'mongoose';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../platform/clock';
import { hostedShop, inReview, PAID_ONCE, UNTOUCHED } from '../../../testing/hosted-shop';
import { refusal, testApp } from '../../../testing/test-app';
import { cancelOrder, expireOrders, lookBackAtOrders, reconcileOrders } from '../order-service';

const app = testApp({ LOG_LEVEL: 'silent' });
const shop = hostedShop(app);

type Fault = Parameters<typeof shop.sandbox.faults.wrong>[0] | 'refuse' | 'hang-up' | 'slow';

function cause(fault: Fault) {
  const { faults } = shop.sandbox;
  if (fault === 'refuse' || fault === 'hang-up') return faults.down(fault);
  if (fault !== 'slow') return faults.wrong(fault);
  app.ctx.config.providerTimeoutMs = 60;
  return faults.slow();
}

async function payUnheard(order) {
  shop.sandbox.notifier.hold();
  await shop.sandbox.pay(order);
  shop.sandbox.notifier.drop();
}

function lookBack() {
  app.advance(MINUTE);
  return lookBackAtOrders(app.ctx);
}

const FAULTS: Fault[] = ['refuse', 'hang-up', 'slow', 'garbage', 'amount', 'order'];

describe.each([
  { method: 'momo', faults: FAULTS },
  { method: 'stripe', faults: [...FAULTS, 'currency'] as Fault[] },
])('$method', ({ method, faults }) => {
  test('makes a page, and its notification pays the order', async () => {
    const { order, state } = await shop.place(method);
    expect(order.payUrl).toBe(`${shop.sandbox.url}/pay/${shop.sandbox.chargeOf(order).id}`);
    expect(await state()).toEqual(UNTOUCHED);
    const { reply } = await shop.sandbox.pay(order);
    expect(reply).toEqual(
      method === 'momo' ? { status: 204, body: '' } : { status: 200, body: '{"received":true}' },
    );
    expect(await state()).toMatchObject(PAID_ONCE);
  });

  test.each(faults)('on %s, ordering says so and leaves no order open', async (fault) => {
    const learner = await app.signIn('student');
    cause(fault);
    await learner
      .post('/orders', { packageId: shop.till.sold.id, languages: ['ko'], method })
      .expect(refusal('provider_unavailable'));
    expect((await learner.get('/orders')).body.items).toMatchObject([{ status: 'unpaid' }]);
  });

  test('a wrong answer or none pays nothing, and the right one still does', async () => {
    const { order, state, check } = await shop.place(method);
    await payUnheard(order);
    const { providerTimeoutMs } = app.ctx.config;
    for (const fault of faults) {
      cause(fault);
      await check().expect(refusal('provider_unavailable'));
      expect(await state()).toEqual(UNTOUCHED);
      shop.sandbox.faults.recover();
      app.ctx.config.providerTimeoutMs = providerTimeoutMs;
      app.advance(MINUTE);
    }
    await check().expect(200);
    expect(await state()).toMatchObject(PAID_ONCE);
  });

  test('a result that we do not know leaves the order pending', async () => {
    const { order, state, check } = await shop.place(method);
    await payUnheard(order);
    cause('result');
    await check().expect(200);
    expect(await state()).toEqual(UNTOUCHED);
  });

  test('keys that the provider refuses make no page', async () => {
    await app.setting(method === 'momo' ? 'momo_account' : 'stripe_config', {
      ...(method === 'momo' && shop.sandbox.settings.momo_account),
      secretKey: 'mistyped',
    });
    await (
      await app.signIn('student')
    )
      .post('/orders', { packageId: shop.till.sold.id, languages: ['ko'], method })
      .expect(refusal('provider_unavailable'));
  });

  test('a browser that comes back claiming success pays nothing', async () => {
    const { order, learner, state } = await shop.place(method);
    const claim = { resultCode: 0, amount: order.amount, transId: 1, payment_status: 'paid' };
    await learner.get(`/orders/${order.id}`).query(claim).expect(200);
    await learner.post(`/orders/${order.id}/check`, claim).query(claim).expect(200);
    expect(await state()).toEqual(UNTOUCHED);
  });

  test('the schedule finds a lost notification, and ends a page that ran out', async () => {
    const [lost, abandoned] = [await shop.place(method), await shop.place(method)];
    await payUnheard(lost.order);
    app.advance(HOUR + MINUTE);
    expect(await reconcileOrders(app.ctx)).toEqual({ checked: 2, unanswered: 0 });
    expect(await lost.state()).toMatchObject(PAID_ONCE);
    expect(await abandoned.state()).toEqual({ ...UNTOUCHED, status: 'expired' });
  });

  test('an outage of a day leaves no order open, and its money is found afterwards', async () => {
    const { order, state } = await shop.place(method);
    await payUnheard(order);
    cause('refuse');
    app.advance(DAY + 2 * HOUR);
    expect(await reconcileOrders(app.ctx)).toEqual({ checked: 1, unanswered: 1 });
    await expireOrders(app.ctx);
    expect(await lookBack()).toEqual({ checked: 1, unanswered: 1 });
    expect(await state()).toEqual({ ...UNTOUCHED, status: 'expired' });
    shop.sandbox.faults.recover();
    await lookBack();
    expect(await state()).toMatchObject(inReview('late'));
  });

  test('the way back is our own address, whatever the Host header says', async () => {
    const learner = await app.signIn('student');
    const wayBack = async () => {
      const { body: order } = await learner
        .post('/orders', { packageId: shop.till.sold.id, languages: ['ko'], method })
        .set({ Host: 'other.example', 'X-Forwarded-Host': 'other.example' })
        .expect(201);
      return JSON.stringify(shop.sandbox.chargeOf(order)).replaceAll(order.id, 'ID');
    };
    expect(await wayBack()).toContain(`"${app.ctx.listeningAt}/orders/ID"`);
    app.ctx.config.publicUrl = 'https://school.example';
    const asked = await wayBack().finally(() => (app.ctx.config.publicUrl = undefined));
    expect(asked).toContain('"https://school.example/orders/ID"');
    expect(asked).toContain(
      `"https://school.example/${method === 'momo' ? 'api/webhooks/momo' : 'orders/ID?cancelled'}"`,
    );
  });
});

test.each([
  ['momo', undefined, 'captureWallet'],
  ['card', undefined, 'payWithCC'],
  ['card', 'international', 'payWithCC'],
  ['card', 'domestic', 'payWithATM'],
])('%s (%s) asks MoMo for %s', async (method, cardKind, requestType) => {
  const { order, state } = await shop.place(method, { cardKind });
  expect(shop.sandbox.chargeOf(order)).toMatchObject({ request: { requestType, amount: 99_000 } });
  await shop.sandbox.pay(order);
  expect(await state()).toMatchObject({ ...PAID_ONCE, payments: [{ method }] });
});

test('without MoMo, Stripe takes the card', async () => {
  await app.setting('momo_account', {});
  const { order, state } = await shop.place('card');
  expect(shop.sandbox.chargeOf(order)).toMatchObject({
    amount: 99_000,
    request: { allowed_payment_method_types: ['card'] },
  });
  await shop.sandbox.pay(order);
  expect(await state()).toMatchObject({ ...PAID_ONCE, payments: [{ method: 'card' }] });
});

test('cancelling closes Stripe’s page, or records what it has just taken', async () => {
  const [open, paid] = [await shop.place('stripe'), await shop.place('stripe')];
  await payUnheard(paid.order);
  for (const { learner, order } of [open, paid])
    await learner.post(`/orders/${order.id}/cancel`).expect(200);
  await app.ctx.background.idle();
  expect(shop.sandbox.chargeOf(open.order).status).toBe('expired');
  expect(await open.state()).toEqual({ ...UNTOUCHED, status: 'cancelled' });
  expect(await paid.state()).toMatchObject(inReview('late'));
});

test('an admin’s cancellation closes Stripe’s page only if it is committed', async () => {
  const { order, state } = await shop.place('stripe');
  const failing = cancelOrder(app.ctx, new Types.ObjectId(String(order.id)), () =>
    Promise.reject(new Error('not committed')),
  );
  await expect(failing).rejects.toThrow('not committed');
  await app.ctx.background.idle();
  expect(shop.sandbox.chargeOf(order).status).not.toBe('expired');
  expect(await state()).toEqual(UNTOUCHED);
  await (await app.signIn('admin')).post(`/admin/orders/${order.id}/cancel`, {}).expect(200);
  await app.ctx.background.idle();
  expect(shop.sandbox.chargeOf(order).status).toBe('expired');
});

test('a provider that does not answer is left alone, and holds up neither the other nor the next run', async () => {
  const learner = await app.signIn('student');
  for (let made = 0; made < 7; made += 1) await shop.till.order(learner, { method: 'momo' });
  const { order, state } = await shop.place('stripe');
  await payUnheard(order);
  await app.setting('momo_account', { partnerCode: 'MISTYPED' });
  app.advance(5 * MINUTE);
  expect(await reconcileOrders(app.ctx)).toEqual({ checked: 6, unanswered: 5 });
  expect(await state()).toMatchObject(PAID_ONCE);
  app.advance(5 * MINUTE);
  await reconcileOrders(app.ctx);
  expect(await app.rows('orders', { checkedAt: { $exists: false } })).toEqual([]);
});

test('the daily look finds MoMo’s refunds, for thirty days', async () => {
  const [{ order, state }, kept] = [await shop.place('momo'), await shop.place('momo')];
  for (const each of [order, kept.order]) await shop.sandbox.pay(each);
  await shop.sandbox.refund(order, 30_000);
  await lookBack();
  expect(await state()).toMatchObject({ payments: [{ refunded: 30_000 }], periods: 1 });
  await shop.sandbox.refund(order);
  await lookBack();
  expect(await state()).toMatchObject({ payments: [{ status: 'refunded' }], periods: 0 });
  expect(await kept.state()).toMatchObject(PAID_ONCE);
  expect((await lookBack()).checked).toBe(1);
  app.advance(30 * DAY);
  expect((await lookBack()).checked).toBe(0);
});
