import { searchKey } from '@hangil/shared/language/search-key';
import { AppError } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { changePayment } from '../change-payment';
import { fulfil, isUnderpriced } from '../fulfil';
import { Order, type OrderRow } from '../order-model';
import { Payment, type PaymentRow } from '../payment-model';
import { storePayment } from '../payments';

/** An admin, and what they wrote of their reasons. */
export interface Decision {
  actorId: string;
  note?: string;
}

export const decide = (
  ctx: Context,
  { actorId, note }: Decision,
  payment: PaymentRow,
  changes: Parameters<typeof changePayment>[3],
): Promise<PaymentRow> =>
  changePayment(ctx, actorId, payment, { ...changes, ...(note && { note }) });

/** Makes these payments the order's, so that its code finds them too. */
async function assign(
  ctx: Context,
  decision: Decision,
  { _id: orderId, userId, code }: OrderRow,
  payments: PaymentRow[],
  changes: Pick<PaymentRow, 'status' | 'issue'>,
): Promise<void> {
  for (const payment of payments) {
    await decide(ctx, decision, payment, { ...changes, orderId, userId });
    await Payment.updateOne(
      { _id: payment._id },
      { searchKey: searchKey(payment.searchKey, code) },
    );
  }
}

/** Pays an order on an admin's word: with these payments, else with a new one of its amount. Call it in a transaction. */
export async function settle(
  ctx: Context,
  decision: Decision,
  order: OrderRow,
  payments: PaymentRow[],
): Promise<void> {
  const { actorId, note } = decision;
  const refusal = await fulfil(ctx, order, actorId);
  if (refusal) throw new AppError(refusal);
  if (note) await Order.updateOne({ _id: order._id }, { note });
  const { amount, method } = order;
  await assign(ctx, decision, order, payments, { status: 'applied' });
  if (payments.length === 0 && amount > 0)
    await storePayment(
      ctx,
      { source: 'admin', id: order.code, amount, method, at: ctx.clock.now() },
      { order, actorId },
    );
}

/** An admin accepts an upgrade's old price only once told that it is old. Until then its money waits. */
export async function settleOrQueue(
  ctx: Context,
  decision: Decision,
  order: OrderRow,
  payments: PaymentRow[],
): Promise<'settled' | 'queued'> {
  if (payments.some(({ issue }) => issue === 'changed') || !(await isUnderpriced(ctx, order))) {
    await settle(ctx, decision, order, payments);
    return 'settled';
  }
  const { amount, method, code, revision = 0 } = order;
  const issue = 'changed';
  await assign(ctx, decision, order, payments, { status: 'review', issue });
  if (payments.length === 0)
    await storePayment(
      ctx,
      { source: 'admin', id: `${code}-${revision}`, amount, method, at: ctx.clock.now() },
      { order, issue, actorId: decision.actorId },
    );
  return 'queued';
}
