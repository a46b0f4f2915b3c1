import type { StripeEvent } from '@hangil/shared/billing/webhooks';
import { id as recordId } from '@hangil/shared/validation/fields';
import * as z from 'zod';
import { AppError, parseOrRefuse } from '../../../platform/app-error';
import { SECOND } from '../../../platform/clock';
import type { Context } from '../../../platform/context';
import { readSecrets } from '../../settings/service';
import { Order } from '../order-model';
import { keyOf } from '../payments';
import { reverse } from '../reversals';
import { isFromStripe, type StripeProof } from './signatures';
import { checkoutSession, settleSession } from './stripe-sessions';

const ofPayment = z.object({ payment_intent: z.string().nullish() });
const charge = z.object({ amount_refunded: z.int().min(0) });
const refund = z.object({ id: z.string(), amount: z.int().min(0), status: z.string().nullish() });
const dispute = z.object({ status: z.string() });

async function hearSession(ctx: Context, { type, created, data }: StripeEvent): Promise<void> {
  const session = parseOrRefuse(checkoutSession, data.object);
  const { data: orderId } = recordId.safeParse(session.client_reference_id);
  await settleSession(ctx, orderId ? await Order.findById(orderId).lean() : null, session, {
    at: created ? new Date(created * SECOND) : undefined,
    failed: type === 'checkout.session.async_payment_failed',
  });
}

function reversalIn({ type, data }: StripeEvent): Parameters<typeof reverse>[2] | undefined {
  switch (type) {
    case 'charge.refunded':
      return { refunded: parseOrRefuse(charge, data.object).amount_refunded };
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed': {
      const { id, amount, status } = parseOrRefuse(refund, data.object);
      return { refund: { id, amount, failed: status === 'failed' || status === 'canceled' } };
    }
    case 'charge.dispute.created':
      return { dispute: 'open' };
    case 'charge.dispute.closed':
      // An inquiry that closes without a chargeback leaves the money with the school too.
      return { dispute: parseOrRefuse(dispute, data.object).status === 'lost' ? 'lost' : 'won' };
    default:
      return undefined;
  }
}

/** Each event can be repeated and come in any order, so none needs to be remembered by its id. */
export async function hearStripe(
  ctx: Context,
  event: StripeEvent,
  proof: StripeProof,
): Promise<void> {
  const { webhookSecret } = await readSecrets(ctx, 'stripe_config');
  if (!webhookSecret || !(await isFromStripe(proof, webhookSecret, ctx.clock.now())))
    throw new AppError('bad_signature');
  if (event.type.startsWith('checkout.session.')) return hearSession(ctx, event);
  const told = reversalIn(event);
  const id = told && parseOrRefuse(ofPayment, event.data.object).payment_intent;
  if (id) await reverse(ctx, keyOf({ source: 'stripe', id }), told);
}
