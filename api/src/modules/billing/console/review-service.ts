import { paymentsToUse, paysItsOrder } from '@hangil/shared/billing/settling';
import { Types } from 'mongoose';
import { AppError, fieldError, found } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { inTransaction } from '../../../platform/database/transaction';
import { sendMailSoon } from '../../../platform/mail/outbox';
import { recordChange } from '../../audit/service';
import { fulfil, isUnderpriced } from '../fulfil';
import { holdOrder, Order, type OrderRow } from '../order-model';
import { cancelOrder } from '../order-service';
import { Payment, type PaymentRow, type Reversal } from '../payment-model';
import { storePayment } from '../payments';
import { applyReversal } from '../reversals';
import { uncodedMoneyFor } from '../same-money';

/** An admin, and what they wrote of their reasons. */
export interface Decision {
  actorId: string;
  note?: string;
}

async function changePayment(
  ctx: Context,
  { actorId, note }: Decision,
  payment: PaymentRow,
  changes: Partial<Pick<PaymentRow, 'status' | 'issue' | 'orderId' | 'userId'>>,
): Promise<PaymentRow> {
  const after = { ...changes, ...(note && { note }) };
  await Payment.updateOne({ _id: payment._id }, { ...after, updatedAt: ctx.clock.now() });
  await recordChange(ctx, {
    actorId,
    action: 'update',
    resource: 'payments',
    recordId: payment._id.toString(),
    before: { status: payment.status, orderId: payment.orderId },
    after: { status: payment.status, orderId: payment.orderId, ...after },
  });
  return { ...payment, ...after };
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
  const { _id: orderId, userId, amount, method } = order;
  for (const payment of payments)
    await changePayment(ctx, decision, payment, { status: 'applied', orderId, userId });
  if (payments.length === 0 && amount > 0)
    await storePayment(
      ctx,
      { source: 'admin', id: order.code, amount, method, at: ctx.clock.now() },
      { order, actorId },
    );
}

/** An admin accepts an upgrade's old price only once told that it is old. Until then its money waits. */
async function settleOrQueue(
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
    await changePayment(ctx, decision, payment, { status: 'review', issue, orderId, userId });
  if (payments.length === 0)
    await storePayment(
      ctx,
      { source: 'admin', id: `${code}-${revision}`, amount, method, at: ctx.clock.now() },
      { order, issue, actorId: decision.actorId },
    );
  return 'queued';
}

export async function confirmOrder(
  ctx: Context,
  decision: Decision,
  id: string,
): Promise<OrderRow> {
  const outcome = await inTransaction(async () => {
    const order = found(await holdOrder(id));
    if (order.status === 'paid') return 'settled';
    // Money that went to another account is not this order's, unless an admin applies it by name.
    const waiting = await Payment.find({
      orderId: id,
      status: 'review',
      issue: { $ne: 'mismatch' },
    })
      .sort({ _id: 1 })
      .lean();
    const money = waiting.length > 0 ? waiting : await uncodedMoneyFor(order);
    return settleOrQueue(ctx, decision, order, paymentsToUse(order.amount, money));
  });
  if (outcome === 'queued') throw new AppError('plan_changed');
  sendMailSoon(ctx);
  return found(await Order.findById(id).lean());
}

export async function closeByAdmin(
  ctx: Context,
  { actorId, note = '' }: Decision,
  id: string,
): Promise<OrderRow> {
  const order = await cancelOrder(ctx, new Types.ObjectId(id), async (before, closed) => {
    await Order.updateOne({ _id: id }, { note });
    await recordChange(ctx, {
      actorId,
      action: 'update',
      resource: 'orders',
      recordId: id,
      before: { status: before.status },
      after: { status: closed.status, note },
    });
  });
  return { ...order, note };
}

export async function applyPayment(
  ctx: Context,
  decision: Decision,
  id: string,
  orderId: string,
): Promise<PaymentRow> {
  const outcome = await inTransaction(async () => {
    const [payment, order] = [found(await Payment.findById(id).lean()), await holdOrder(orderId)];
    if (!order) throw fieldError('orderId', 'missingRecord');
    if (payment.status === 'applied' && payment.orderId?.equals(orderId)) return 'settled';
    if (paysItsOrder(payment) || payment.status === 'refunded')
      throw new AppError('payment_settled');
    if (order.status === 'paid') throw new AppError('order_paid');
    return settleOrQueue(ctx, decision, order, [payment]);
  });
  if (outcome === 'queued') throw new AppError('plan_changed');
  sendMailSoon(ctx);
  return found(await Payment.findById(id).lean());
}

export function dismissPayment(ctx: Context, decision: Decision, id: string): Promise<PaymentRow> {
  return inTransaction(async () => {
    const payment = found(await Payment.findById(id).lean());
    if (payment.status === 'applied' || payment.status === 'refunded')
      throw new AppError('payment_settled');
    // What the school keeps of a stranded upgrade is still that order's money.
    return changePayment(ctx, decision, payment, {
      status: paysItsOrder(payment) ? 'applied' : 'dismissed',
    });
  });
}

export function recordReversal(
  ctx: Context,
  decision: Decision,
  id: string,
  told: Reversal,
): Promise<PaymentRow> {
  return inTransaction(async () => {
    const payment = found(await Payment.findById(id).lean());
    const { refunded = payment.refunded } = told;
    if (refunded < payment.refunded || refunded > payment.amount)
      throw fieldError('refunded', 'refundRange');
    const reversed = await applyReversal(ctx, payment, told, decision.actorId);
    return decision.note ? changePayment(ctx, decision, reversed, {}) : reversed;
  });
}
