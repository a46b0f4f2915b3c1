import type { Context } from '../../platform/context';
import { recordChange } from '../audit/service';
import { Payment, type PaymentRow } from './payment-model';

type Changes = Partial<
  Pick<PaymentRow, 'status' | 'issue' | 'orderId' | 'userId' | 'refunded' | 'dispute' | 'note'>
>;

/** Stores and audits it, in the caller's transaction. `remarks` go to the audit log alone. */
export async function changePayment(
  ctx: Context,
  actorId: string | null,
  payment: PaymentRow,
  changes: Changes,
  remarks: object = {},
): Promise<PaymentRow> {
  await Payment.updateOne({ _id: payment._id }, { ...changes, updatedAt: ctx.clock.now() });
  await recordChange(ctx, {
    actorId,
    action: 'update',
    resource: 'payments',
    recordId: payment._id.toString(),
    before: Object.fromEntries(Object.entries(payment).filter(([field]) => field in changes)),
    after: { ...changes, ...remarks },
  });
  return { ...payment, ...changes };
}
