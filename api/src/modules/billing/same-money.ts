import type { PaymentSource } from '@hangil/shared/billing/constants';
import { after, DAY, MINUTE } from '../../platform/clock';
import type { OrderRow } from './order-model';
import { Payment, type PaymentRow } from './payment-model';
import type { Arrival } from './payments';
import { describes } from './statement/matching';

/** A bank may book a weekend's transfer on the next working day. */
const BOOKING_DELAY = 4 * DAY;
const CLOCK_DRIFT = 5 * MINUTE;

export const tells = ({ keys }: PaymentRow, source: PaymentSource): boolean =>
  keys.some((key) => key.startsWith(`${source}:`));

/** A learner may repeat last month's transfer, code and all. That is new money. */
export const couldBeSentAt = ({ createdAt }: PaymentRow, at: Date): boolean =>
  at <= after(createdAt, BOOKING_DELAY);

/** Without a code, only the reference or the note shows that a statement has listed this transfer. */
async function listedAs(
  { amount, at, reference = '', content: note = '' }: Arrival & { at: Date },
  order: OrderRow | null,
): Promise<PaymentRow | undefined> {
  const near = await Payment.find({
    amount,
    receivedAt: { $gte: after(at, -BOOKING_DELAY), $lte: after(at, BOOKING_DELAY) },
    createdAt: { $gte: after(at, -CLOCK_DRIFT) },
  })
    .sort({ _id: 1 })
    .lean();
  const line = { at, reference, note, coded: order ?? undefined };
  return near.find(
    (payment) =>
      tells(payment, 'statement') && !tells(payment, 'sepay') && describes(payment, line),
  );
}

/** One transfer may be confirmed by an admin, reported by SePay and listed on a statement. It is one payment. */
export async function sameMoney(
  arrival: Arrival & { at: Date },
  order: OrderRow | null,
): Promise<PaymentRow | undefined> {
  const { amount, method, source, doubt, at } = arrival;
  if (doubt === 'mismatch') return undefined;
  const listed = source === 'sepay' ? await listedAs(arrival, order) : undefined;
  if (listed || !order) return listed;
  const earlier = await Payment.find({ orderId: order._id, amount, method })
    .sort({ _id: 1 })
    .lean();
  // A provider's page takes one payment, however late we hear of it.
  return earlier.find(
    (payment) => !tells(payment, source) && (method !== 'bank' || couldBeSentAt(payment, at)),
  );
}
