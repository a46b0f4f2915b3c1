import type { LineChoice, LineOutcome } from '@hangil/shared/billing/statement';
import { AppError } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { addSource } from '../change-payment';
import { applyPayment } from '../console/review-service';
import type { PaymentRow } from '../payment-model';
import { receive } from '../payments';
import { dayOf } from './dates';
import { keyOfEntry, type Proposal } from './proposals';

function link(twin: PaymentRow, { entry }: Proposal): Promise<PaymentRow> {
  const { reference, note: content } = entry;
  return addSource(twin, keyOfEntry(entry), { method: 'bank', reference, content });
}

function record(ctx: Context, actorId: string, { entry, order }: Proposal): Promise<PaymentRow> {
  const { id, amount, reference, note: content, timed } = entry;
  // A bare day counts from its start, but money does not precede its order.
  const at =
    !timed && order && dayOf(order.createdAt) === dayOf(entry.at) ? order.createdAt : entry.at;
  const arrival = { id, amount, reference, content, at, orderId: order?._id };
  return receive(ctx, { ...arrival, source: 'statement', method: 'bank' }, actorId);
}

/** Does what the admin chose for a line, if that is still what the line calls for. */
export async function confirmLine(
  ctx: Context,
  actorId: string,
  proposal: Proposal,
  choice: LineChoice | undefined,
): Promise<LineOutcome | undefined> {
  const { twin, order, action } = proposal;
  if (!action) {
    if (twin) await link(twin, proposal);
    return choice && 'recorded';
  }
  if (!choice) return undefined;
  const orderId = order?._id.toString() ?? null;
  if (choice.action !== action || choice.orderId !== orderId) return 'changed';

  const payment = await (twin ? link(twin, proposal) : record(ctx, actorId, proposal));
  if (payment.status !== 'review')
    return payment.status === 'applied' && order?.status !== 'paid' ? 'paid' : 'recorded';
  // The admin has not seen that the learner's plan changed, so that stays for the queue.
  if (action === 'review' || !orderId || payment.issue === 'changed') return 'review';
  try {
    await applyPayment(ctx, { actorId }, payment._id.toString(), orderId);
    return 'paid';
  } catch (error) {
    if (error instanceof AppError) return 'review';
    throw error;
  }
}
