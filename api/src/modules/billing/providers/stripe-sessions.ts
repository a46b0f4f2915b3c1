import * as z from 'zod';
import type { Context } from '../../../platform/context';
import type { OrderRow } from '../order-model';
import { closeOrder, receive } from '../payments';

export const CURRENCY = 'vnd';

export const checkoutSession = z.object({
  id: z.string(),
  url: z.url({ protocol: /^https?$/ }).nullish(),
  status: z.string().nullish(),
  payment_status: z.string(),
  amount_total: z.int().min(0).nullish(),
  currency: z.string().nullish(),
  payment_intent: z.string().nullish(),
  client_reference_id: z.string().nullish(),
});
export type Session = z.output<typeof checkoutSession>;

/**
 * Acts on a session that came signed, or in answer to our own question. Only the one that we made
 * speaks for `order`: a buyer can put any reference on another page of the same Stripe account.
 */
export async function settleSession(
  ctx: Context,
  order: OrderRow | null,
  session: Session,
  { at, failed }: { at?: Date; failed?: boolean } = {},
): Promise<void> {
  const own = order?.gatewayId === session.id ? order : undefined;
  const { amount_total: amount, currency } = session;
  if (session.payment_status === 'paid' && amount) {
    const id = session.payment_intent ?? session.id;
    await receive(ctx, {
      source: 'stripe',
      id,
      reference: id,
      amount,
      at,
      method: own?.method ?? 'stripe',
      orderId: order?._id,
      // Payments are shown as VND, so any other currency must be named.
      content: currency === CURRENCY ? session.id : `${currency?.toUpperCase()} ${session.id}`,
      doubt: (own || !order) && currency === CURRENCY ? undefined : 'mismatch',
    });
  } else if (own && (failed || session.status === 'expired')) {
    await closeOrder(ctx, own._id, failed ? 'unpaid' : 'expired');
  }
}
