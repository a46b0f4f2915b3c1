import { expect, test } from 'vitest';
import { hostedShop, PAID_ONCE, UNTOUCHED } from '../../../testing/hosted-shop';
import { stripeNotice } from '../../../testing/notifications';
import { refusal, testApp } from '../../../testing/test-app';

const app = testApp();
const shop = hostedShop(app);

function tell(type: string, object: object, age = 0) {
  const secret = shop.sandbox.settings.stripe_config.webhookSecret;
  const { body, headers } = stripeNotice(app, type, object, { secret, age });
  return app.anonymous.post('/webhooks/stripe', body).set(headers);
}

/** An order, and Stripe's events about it by name. */
async function sale() {
  const placed = await shop.place('stripe');
  const session = shop.sandbox.chargeOf(placed.order);
  const { paymentIntent: payment_intent } = session;
  const paid = {
    ...session.resource(),
    status: 'complete',
    payment_status: 'paid',
    payment_intent,
  };
  const refund = (id: string, amount: number, status: string) => ({
    object: 'refund',
    id,
    amount,
    status,
    payment_intent,
  });
  const dispute = (status: string) => ({ object: 'dispute', status, payment_intent });
  const events = {
    paid: ['checkout.session.completed', paid],
    waiting: ['checkout.session.completed', { ...paid, payment_status: 'unpaid' }],
    cleared: ['checkout.session.async_payment_succeeded', paid],
    otherExpired: [
      'checkout.session.expired',
      { ...session.resource(), id: 'cs_other', status: 'expired' },
    ],
    partTotal: ['charge.refunded', { object: 'charge', amount_refunded: 9000, payment_intent }],
    total: ['charge.refunded', { object: 'charge', amount_refunded: 99_000, payment_intent }],
    part: ['refund.created', refund('re_part', 9000, 'succeeded')],
    partCanceled: ['refund.updated', refund('re_part', 9000, 'canceled')],
    whole: ['refund.created', refund('re_whole', 99_000, 'pending')],
    wholeFailed: ['refund.failed', refund('re_whole', 99_000, 'failed')],
    again: ['refund.created', refund('re_again', 99_000, 'succeeded')],
    disputed: ['charge.dispute.created', dispute('needs_response')],
    won: ['charge.dispute.closed', dispute('won')],
    warned: ['charge.dispute.closed', dispute('warning_closed')],
    lost: ['charge.dispute.closed', dispute('lost')],
  } as const;
  return { ...placed, events };
}

const stands = (payment: object) => ({ payments: [{ status: 'applied', ...payment }], periods: 1 });
const GONE = { payments: [{ status: 'refunded' }], periods: 0 };

test.each([
  ['waiting', UNTOUCHED],
  ['otherExpired', UNTOUCHED],
  ['waiting cleared', PAID_ONCE],
  ['cleared waiting paid', PAID_ONCE],
  ['paid part partTotal part', stands({ refunded: 9000 })],
  ['paid total partTotal', GONE],
  ['total paid', GONE],
  ['whole paid', GONE],
  ['paid part partTotal partCanceled partCanceled part', stands({ refunded: 0 })],
  ['paid wholeFailed total whole', stands({ refunded: 0 })],
  ['total wholeFailed paid', stands({ refunded: 0 })],
  [
    'paid whole total wholeFailed total',
    { payments: [{ status: 'review', issue: 'changed', refunded: 0 }], periods: 0 },
  ],
  ['paid whole total wholeFailed again wholeFailed', GONE],
  ['paid disputed', stands({ dispute: 'open' })],
  ['paid won disputed', stands({ dispute: 'won' })],
  ['paid disputed warned', stands({ dispute: 'won' })],
  ['paid lost disputed', GONE],
  ['lost paid', GONE],
])('events in the order: %s', async (names, expected) => {
  const { events, state } = await sale();
  for (const name of names.split(' ')) await tell(events[name][0], events[name][1]).expect(200);
  expect(await state()).toMatchObject(expected);
});

test('the sandbox’s own refund and dispute are understood', async () => {
  const { order, state } = await shop.place('stripe');
  await shop.sandbox.pay(order);
  await shop.sandbox.refund(order, 1000);
  await shop.sandbox.dispute(order);
  expect(await state()).toMatchObject(stands({ refunded: 1000, dispute: 'open' }));
});

test('an event signed more than five minutes ago is refused', async () => {
  const { events, state } = await sale();
  await tell(...events.paid, 301).expect(refusal('bad_signature'));
  expect(await state()).toEqual(UNTOUCHED);
  await tell(...events.paid, 300).expect(200);
  expect(await state()).toMatchObject(PAID_ONCE);
});

test('an event of no concern is acknowledged, and one that we cannot read is not', async () => {
  await tell('balance.available', { object: 'balance' }).expect(200);
  await tell('charge.refunded', { object: 'charge', amount_refunded: 5 }).expect(200);
  await tell('checkout.session.completed', { object: 'checkout.session' }).expect(400);
});
