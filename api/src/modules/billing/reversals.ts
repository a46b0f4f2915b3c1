import type { DisputeState } from '@hangil/shared/billing/constants';
import { paysItsOrder } from '@hangil/shared/billing/settling';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { changePayment } from './change-payment';
import { holdOrder } from './order-model';
import {
  Notice,
  type NoticeRow,
  Payment,
  type PaymentRow,
  type Refund,
  type Reversal,
} from './payment-model';
import { revoke } from './revoke';

/** Notices come in any order, so a total only grows and a closed dispute never opens again. */
function merged(before: Reversal, told: Reversal): { refunded: number; dispute?: DisputeState } {
  const isFinal =
    before.dispute === 'lost' || (before.dispute === 'won' && told.dispute === 'open');
  return {
    refunded: Math.max(before.refunded ?? 0, told.refunded ?? 0),
    dispute: isFinal ? before.dispute : (told.dispute ?? before.dispute),
  };
}

/** Call it in a transaction. An order loses what it bought once none of the money that paid it stands. */
export async function applyReversal(
  ctx: Context,
  payment: PaymentRow,
  told: Reversal,
  actorId: string | null,
): Promise<PaymentRow> {
  const { refunded: total, dispute } = merged(payment, told);
  const refunded = Math.min(total, payment.amount);
  if (refunded === payment.refunded && dispute === payment.dispute) return payment;
  const gone = refunded === payment.amount || dispute === 'lost';
  const changes = { refunded, dispute, status: gone ? 'refunded' : payment.status } as const;
  const changed = await changePayment(ctx, actorId, payment, changes);
  const { orderId } = payment;
  if (gone && paysItsOrder(payment) && orderId) {
    const order = await holdOrder(orderId);
    const others = await Payment.find({ orderId }).lean();
    if (order && !others.some(paysItsOrder)) await revoke(ctx, order, actorId);
  }
  return changed;
}

const sumOf = (refunds: Refund[]): number => refunds.reduce((sum, { amount }) => sum + amount, 0);

/** What a provider's notices come to. A total that it told may include a refund that failed later. */
export function standing({
  refunded = 0,
  refunds = [],
  dispute,
}: Omit<NoticeRow, '_id' | 'heard'>): Reversal & { refunded: number } {
  const failed = sumOf(refunds.filter((refund) => refund.failed));
  return { refunded: Math.max(refunded - failed, sumOf(refunds) - failed), dispute };
}

/** The school has the money again. If the learner has lost their plan for it, an admin must settle up. */
async function undoRefund(ctx: Context, payment: PaymentRow, amount: number): Promise<PaymentRow> {
  const isOwed = payment.status === 'refunded' && payment.dispute !== 'lost';
  const changes = {
    refunded: Math.max(0, payment.refunded - amount),
    ...(isOwed && ({ status: 'review', issue: 'changed' } as const)),
  };
  return changePayment(ctx, null, payment, changes, { refundFailed: amount });
}

/** A provider's verified word of a refund or dispute on the payment with this key, which may not be known yet. */
export function reverse(
  ctx: Context,
  key: string,
  { refund, ...told }: Reversal & { refund?: Refund },
): Promise<void> {
  return inTransaction(async () => {
    const before = await Notice.findByIdAndUpdate(
      key,
      { $inc: { heard: 1 } },
      { upsert: true },
    ).lean();
    const refunds = new Map(before?.refunds?.map((known) => [known.id, known]));
    if (refund && !refunds.get(refund.id)?.failed) refunds.set(refund.id, refund);
    const notice = { ...merged(before ?? {}, told), refunds: [...refunds.values()] };
    await Notice.updateOne({ _id: key }, notice);

    const payment = await Payment.findOne({ keys: key }).lean();
    if (!payment) return;
    const now = standing(notice);
    const returned = standing(before ?? {}).refunded - now.refunded;
    const current = returned > 0 ? await undoRefund(ctx, payment, returned) : payment;
    await applyReversal(ctx, current, now, null);
  });
}
