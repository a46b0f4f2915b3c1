import { MOST_MONEY } from '@hangil/shared/billing/constants';
import type { Stripe } from 'stripe';
import { SECOND } from '../../../platform/clock';
import type { Context } from '../../../platform/context';
import { readSecrets } from '../../settings/service';
import type { Gateway } from '../gateways';
import type { OrderRow } from '../order-model';
import { returnUrl, titleOf } from './page';
import { checkoutSession, CURRENCY, type Session, settleSession } from './stripe-sessions';

/** Stripe takes nothing under about half a US dollar, at the day's rate. */
const LEAST = 20_000;

async function sessionsApi(ctx: Context): Promise<Stripe['checkout']['sessions']> {
  const { secretKey } = await readSecrets(ctx, 'stripe_config');
  if (!secretKey) throw new Error('Stripe’s secret key is not set');
  // The SDK is slow to load, and most schools never need it.
  const sdk = await import('stripe');
  const { protocol, hostname, port } = new URL(ctx.config.stripeApiUrl);
  const isPlain = protocol === 'http:';
  return new sdk.Stripe(secretKey, {
    protocol: isPlain ? 'http' : 'https',
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    // Two tries share the time that a learner is kept waiting.
    maxNetworkRetries: 1,
    timeout: Math.ceil(ctx.config.providerTimeoutMs / 2),
    telemetry: false,
  }).checkout.sessions;
}

function sessionFor(order: OrderRow, answer: unknown): Session {
  const session = checkoutSession.parse(answer);
  const fits =
    session.client_reference_id === order._id.toString() &&
    session.id === (order.gatewayId ?? session.id) &&
    session.amount_total === order.amount &&
    session.currency === CURRENCY;
  if (!fits) throw new Error('Stripe answered with another order, amount or currency');
  return session;
}

async function check(ctx: Context, order: OrderRow): Promise<void> {
  if (!order.gatewayId) return;
  const answer = await (await sessionsApi(ctx)).retrieve(order.gatewayId);
  await settleSession(ctx, order, sessionFor(order, answer));
}

export const stripe: Gateway = {
  name: 'stripe',
  isSetUp: async (ctx) => Boolean((await readSecrets(ctx, 'stripe_config')).secretKey),
  limits: () => [LEAST, MOST_MONEY],
  check,

  async open(ctx, order, { email, language }) {
    const [orderId, back] = [order._id.toString(), returnUrl(ctx, order)];
    const metadata = { order: order.code };
    const product = { name: await titleOf(ctx, order, language) };
    const answer = await (
      await sessionsApi(ctx)
    ).create(
      {
        mode: 'payment',
        line_items: [
          {
            quantity: 1,
            // VND has no smaller unit, so the amount is not multiplied.
            price_data: { currency: CURRENCY, unit_amount: order.amount, product_data: product },
          },
        ],
        ...(order.method === 'card' && { allowed_payment_method_types: ['card'] }),
        ...(order.expiresAt && { expires_at: Math.floor(order.expiresAt.getTime() / SECOND) }),
        client_reference_id: orderId,
        metadata,
        payment_intent_data: { metadata },
        customer_email: email,
        locale: language,
        success_url: back,
        cancel_url: `${back}?cancelled`,
      },
      { idempotencyKey: `order-${orderId}` },
    );
    const { id, url } = sessionFor(order, answer);
    if (!url) throw new Error('Stripe made no page');
    return { payUrl: url, gatewayId: id };
  },

  async close(ctx, order) {
    if (!order.gatewayId) return;
    // Stripe refuses to expire a session that has just been paid, and that money must be recorded.
    await (await sessionsApi(ctx)).expire(order.gatewayId).catch(() => check(ctx, order));
  },
};
