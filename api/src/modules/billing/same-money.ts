import type { PaymentSource } from '@hangil/shared/billing/constants';
import { after, DAY, MINUTE } from '../../platform/clock';
import { Order, type OrderRow } from './order-model';
import { Notice, Payment, type PaymentRow } from './payment-model';
import type { Arrival } from './payments';
import { byPayer, describes, SUGGEST_WITHIN } from './statement/matching';

/** A bank may book a weekend's transfer on the next working day. */
const BOOKING_DELAY = 4 * DAY;
const CLOCK_DRIFT = 5 * MINUTE;

export const tells = ({ keys }: PaymentRow, source: PaymentSource): boolean =>
  keys.some((key) => key.startsWith(`${source}:`));

/**
 * A learner may repeat last month's transfer, code and all, or send again what was refunded or
 * dismissed. That is new money.
 */
export function couldBeSentAt({ status, createdAt, updatedAt }: PaymentRow, at: Date): boolean {
  const wasClosed = (status === 'refunded' || status === 'dismissed') && updatedAt < at;
  return !wasClosed && at <= after(createdAt, BOOKING_DELAY);
}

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

const isOnlyByHand = (payment: PaymentRow): boolean =>
  payment.keys.length === 1 && tells(payment, 'admin');

/** An admin's word names no bank, so it may stand for a transfer until a provider tells of the money. */
export const mayBeTransfer = (payment: PaymentRow): boolean =>
  payment.method === 'bank' || isOnlyByHand(payment);

type Line = Parameters<typeof byPayer>[0];

const asLine = (at: Date, amount: number, note = ''): Line => ({
  at,
  timed: true,
  amount,
  note,
  payer: '',
});

/** Names repeat, so a note with another buyer's account number is not this order's, whatever the name. */
async function isAnothers(line: Line, order: OrderRow): Promise<boolean> {
  const others = await Order.find({
    amount: order.amount,
    status: { $in: ['pending', 'expired'] },
    userId: { $ne: order.userId },
    createdAt: { $gt: after(line.at, -SUGGEST_WITHIN) },
  }).lean();
  return others.some((other) => byPayer(line, [order, other]) === other);
}

/** A confirmation and a transfer with no code share no order, so both write this row and take turns. */
async function holdUncoded(amount: number): Promise<void> {
  await Notice.updateOne({ _id: `uncoded:${amount}` }, { $inc: { heard: 1 } }, { upsert: true });
}

/** Without a code, the payer's name or account shows that an admin has since confirmed this transfer. */
async function confirmedAs({
  amount,
  at,
  content,
}: Arrival & { at: Date }): Promise<PaymentRow | undefined> {
  await holdUncoded(amount);
  const near = await Payment.find({
    amount,
    receivedAt: { $gte: after(at, -CLOCK_DRIFT), $lte: after(at, SUGGEST_WITHIN) },
  }).lean();
  const byHand = near.filter(isOnlyByHand);
  const orders = await Order.find({ _id: { $in: byHand.flatMap(({ orderId }) => orderId ?? []) } })
    .sort({ _id: 1 })
    .lean();
  const line = asLine(at, amount, content);
  const order = byPayer(line, orders);
  if (!order || (await isAnothers(line, order))) return undefined;
  return byHand.find(({ orderId }) => order._id.equals(orderId));
}

/** Money with no code that waits for an admin, and came from this order's payer. */
export async function uncodedMoneyFor(order: OrderRow): Promise<PaymentRow[]> {
  await holdUncoded(order.amount);
  const waiting = await Payment.find({ status: 'review', issue: 'unknown', amount: order.amount })
    .sort({ _id: 1 })
    .lean();
  const own: PaymentRow[] = [];
  for (const payment of waiting) {
    const line = asLine(payment.receivedAt, payment.amount, payment.content);
    if (byPayer(line, [order]) && !(await isAnothers(line, order))) own.push(payment);
  }
  return own;
}

/** One transfer may be confirmed by an admin, reported by SePay and listed on a statement. It is one payment. */
export async function sameMoney(
  arrival: Arrival & { at: Date },
  order: OrderRow | null,
): Promise<PaymentRow | undefined> {
  const { amount, method, source, doubt, at } = arrival;
  if (doubt === 'mismatch' && order) return undefined;
  const listed = source === 'sepay' ? await listedAs(arrival, order) : undefined;
  if (listed) return listed;
  if (!order) return source === 'sepay' && !doubt ? confirmedAs(arrival) : undefined;
  const earlier = await Payment.find({ orderId: order._id, amount }).sort({ _id: 1 }).lean();
  // A provider's page takes one payment, however late we hear of it.
  const isSame = (payment: PaymentRow): boolean =>
    method === 'bank'
      ? mayBeTransfer(payment) && couldBeSentAt(payment, at)
      : payment.method === method;
  return earlier.find((payment) => !tells(payment, source) && isSame(payment));
}
