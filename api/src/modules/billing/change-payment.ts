import { searchKey } from '@hangil/shared/language/search-key';
import { found } from '../../platform/app-error';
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

type Told = Pick<PaymentRow, 'method'> & Partial<Pick<PaymentRow, 'reference' | 'content'>>;

/** Notes that another source has told of this money, so that its next alike word is of other money. */
export async function addSource(
  payment: PaymentRow,
  key: string,
  { method, reference = '', content = '' }: Told,
): Promise<PaymentRow> {
  const { _id, keys } = payment;
  // By its keys too, since two statements may be confirmed at once.
  await Payment.updateOne(
    { _id, keys },
    {
      keys: [...keys, key],
      // An admin's word only assumed the order's method.
      method,
      reference: payment.reference || reference,
      content: payment.content || content,
      searchKey: searchKey(payment.searchKey, reference, content),
    },
  );
  return found(await Payment.findById(_id).lean());
}
