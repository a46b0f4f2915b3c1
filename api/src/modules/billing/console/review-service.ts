import { paymentsToUse, paysItsOrder } from '@hangil/shared/billing/settling';
import { Types } from 'mongoose';
import { AppError, fieldError, found } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { inTransaction } from '../../../platform/database/transaction';
import { sendMailSoon } from '../../../platform/mail/outbox';
import { recordChange } from '../../audit/service';
import { holdOrder, Order, type OrderRow } from '../order-model';
import { cancelOrder } from '../order-service';
import { Payment, type PaymentRow, type Reversal } from '../payment-model';
import { applyReversal } from '../reversals';
import { uncodedMoneyFor } from '../same-money';
import { decide, type Decision, settleOrQueue } from './settle';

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
    return decide(ctx, decision, payment, {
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
    return decision.note ? decide(ctx, decision, reversed, {}) : reversed;
  });
}
