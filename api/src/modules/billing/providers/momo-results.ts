import type { Context } from '../../../platform/context';
import type { OrderRow } from '../order-model';
import { type Arrival, closeOrder, receive } from '../payments';

/** 9000 is an authorisation, which MoMo captures by itself unless it is asked not to. */
const PAID = new Set([0, 9000]);
const EXPIRED = 1005;
const FAILED = new Set([
  98, 99, 1001, 1002, 1003, 1004, 1006, 1007, 1017, 1026, 2019, 4001, 4002, 4100,
]);
/** These refuse our request, and say nothing of the payment. */
const REFUSED = new Set([10, 11, 12, 13, 20, 21, 22, 40, 41, 42, 43, 45, 47]);

type Outcome = 'paid' | 'unpaid' | 'expired' | 'refused' | 'pending';

/** A code that we do not know counts as pending. */
export function outcomeOf(resultCode: number): Outcome {
  if (PAID.has(resultCode)) return 'paid';
  if (resultCode === EXPIRED) return 'expired';
  if (FAILED.has(resultCode)) return 'unpaid';
  return REFUSED.has(resultCode) ? 'refused' : 'pending';
}

interface Result extends Pick<Arrival, 'amount' | 'at' | 'content' | 'doubt'> {
  resultCode: number;
  transId: number;
}

/** Acts on a result that came signed, or in answer to our own question. */
export async function settleResult(
  ctx: Context,
  order: OrderRow | null,
  { resultCode, transId, ...money }: Result,
): Promise<void> {
  const outcome = outcomeOf(resultCode);
  if (outcome === 'paid')
    await receive(ctx, {
      ...money,
      source: 'momo',
      id: String(transId),
      reference: String(transId),
      method: order?.method ?? 'momo',
      orderId: order?._id,
    });
  else if (order && !money.doubt && (outcome === 'unpaid' || outcome === 'expired'))
    await closeOrder(ctx, order._id, outcome);
}
