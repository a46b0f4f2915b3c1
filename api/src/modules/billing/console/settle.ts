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
  const { _id: orderId, userId, amount, method } = order;
  for (const payment of payments) {
    await decide(ctx, decision, payment, { status: 'applied', orderId, userId });
    await Payment.updateOne(
      { _id: payment._id },
      { searchKey: searchKey(payment.searchKey, order.code) },
    );
  }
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
  const { _id: orderId, userId, amount, method, code, revision = 0 } = order;
  const issue = 'changed';
  for (const payment of payments)
    await decide(ctx, decision, payment, { status: 'review', issue, orderId, userId });
  if (payments.length === 0)
    await storePayment(
      ctx,
      { source: 'admin', id: `${code}-${revision}`, amount, method, at: ctx.clock.now() },
      { order, issue, actorId: decision.actorId },
    );
  return 'queued';
}
