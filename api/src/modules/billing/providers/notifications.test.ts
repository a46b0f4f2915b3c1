import { describe, expect, test } from 'vitest';
import { hostedShop, inReview, PAID_ONCE, UNTOUCHED } from '../../../testing/hosted-shop';
import { testApp } from '../../../testing/test-app';

const app = testApp();
const shop = hostedShop(app);

/** The notification of an order's payment, not yet sent. */
async function heldPayment(order, changes = {}) {
  const { notifier, pay, transfer } = shop.sandbox;
  notifier.hold();
  if (order.method === 'bank')
    await transfer({ amount: order.amount, note: order.code, auth: 'hmac' }, changes);
  else await pay(order, changes);
  return notifier.drop()[0];
}
const send = async (notification) => (await shop.sandbox.notifier.send(notification)).status;

describe.each([
  { method: 'bank', ok: 200, setting: 'bank_account', secret: 'webhookSecret' },
  { method: 'momo', ok: 204, setting: 'momo_account', secret: 'secretKey' },
  { method: 'stripe', ok: 200, setting: 'stripe_config', secret: 'webhookSecret' },
])('$method', ({ method, ok, setting, secret }) => {
  test.each([0, 10, 20])(
    'twenty copies at once, with an admin confirming after %i of them, pay once',
    async (place) => {
      const { order, learner, state } = await shop.place(method);
      const notification = await heldPayment(order);
      const racers = Array.from({ length: 20 }, () => () => send(notification));
      const confirm = async () =>
        (await shop.till.admin.post(`/admin/orders/${order.id}/confirm`, {})).status;
      const statuses = await Promise.all(racers.toSpliced(place, 0, confirm).map((go) => go()));
      expect(statuses).toEqual(racers.map(() => ok).toSpliced(place, 0, 200));
      expect(await state()).toMatchObject(PAID_ONCE);
      await app.ctx.background.idle();
      expect((await learner.get('/orders')).body.items).toMatchObject([{ inReview: 0 }]);
    },
  );

  test('one that comes after an admin’s confirmation is the same payment', async () => {
    const { order, state } = await shop.place(method);
    await shop.till.admin.post(`/admin/orders/${order.id}/confirm`, {}).expect(200);
    expect(await send(await heldPayment(order))).toBe(ok);
    expect(await state()).toMatchObject(PAID_ONCE);
    expect((await state()).payments[0].keys).toHaveLength(2);
  });

  test('one that is altered, unsigned or signed with another secret is refused', async () => {
    const { order, state } = await shop.place(method);
    const { path, headers, body } = await heldPayment(order);
    expect(await send({ path, headers, body: body.replaceAll(':99000', ':990000') })).toBe(401);
    const unsigned = JSON.stringify({ ...JSON.parse(body), signature: undefined });
    expect(await send({ path, headers: {}, body: unsigned })).toBe(401);
    for (const other of ['another-secret', '']) {
      await app.setting(setting, { ...shop.sandbox.settings[setting], [secret]: other });
      expect(await send({ path, headers, body })).toBe(401);
    }
    expect(await state()).toEqual(UNTOUCHED);
  });

  test('is heard during maintenance, and after the method is switched off', async () => {
    const { order, state } = await shop.place(method);
    await app.setting('maintenance_mode', true);
    await app.setting('payment_settings', { [method]: false });
    const status = await send(await heldPayment(order));
    await app.setting('maintenance_mode', false);
    await app.setting('payment_settings', {});
    expect(status).toBe(ok);
    expect(await state()).toMatchObject(PAID_ONCE);
  });
});

describe.each(['momo', 'stripe'])('%s', (method) => {
  test.each([
    ['fail', 'unpaid'],
    ['expire', 'expired'],
  ])('word that it did %s never outranks a payment', async (end, status) => {
    const [first, second] = [await shop.place(method), await shop.place(method)];
    await shop.sandbox[end](first.order);
    expect(await first.state()).toEqual({ ...UNTOUCHED, status });
    for (const { order } of [first, second]) await shop.sandbox.pay(order);
    await shop.sandbox[end](second.order);
    for (const { state } of [first, second]) expect(await state()).toMatchObject(PAID_ONCE);
  });
});

test.each([
  ['momo', { amount: 98_000 }, 'short'],
  ['momo', { partnerCode: 'OTHER' }, 'mismatch'],
  ['stripe', { amount_total: 9_900_000 }, 'over'],
  ['stripe', { currency: 'usd' }, 'mismatch'],
  ['stripe', { id: 'cs_of_a_payment_link' }, 'mismatch'],
])('%s money with %o waits for an admin as %s', async (method, changes, issue) => {
  const { order, state } = await shop.place(method);
  await shop.sandbox.pay(order, changes);
  expect(await state()).toMatchObject({ status: 'pending', ...inReview(issue) });
});

test.each([
  ['momo', { orderId: 'ELSEWHERE', transId: 77 }, '77', 'unknown'],
  ['momo', { orderId: 'ELSEWHERE', transId: 78, partnerCode: 'OTHER' }, '78', 'mismatch'],
  ['stripe', { client_reference_id: null, payment_intent: 'pi_1' }, 'pi_1', 'unknown'],
  ['stripe', { client_reference_id: 'cart 5', payment_intent: 'pi_2' }, 'pi_2', 'unknown'],
  [
    'stripe',
    { client_reference_id: null, payment_intent: 'pi_3', currency: 'usd' },
    'pi_3',
    'mismatch',
  ],
])('%s money for no order of ours is kept: %o', async (method, changes, reference, issue) => {
  const { order, state } = await shop.place(method);
  expect((await shop.sandbox.pay(order, changes)).reply.status).toBeLessThan(300);
  expect(await state()).toEqual(UNTOUCHED);
  expect(await app.rows('payments', { reference })).toMatchObject([
    { status: 'review', issue, amount: 99_000 },
  ]);
});

test.each([
  [9000, 'paid'],
  [1000, 'pending'],
  [7002, 'pending'],
  [13, 'pending'],
  [31_337, 'pending'],
  [1006, 'unpaid'],
])('MoMo’s result %i leaves an order %s', async (resultCode, status) => {
  const { order, state } = await shop.place('momo');
  expect((await shop.sandbox.pay(order, { resultCode })).reply.status).toBe(204);
  expect(await state()).toMatchObject({ status, periods: status === 'paid' ? 1 : 0 });
});
