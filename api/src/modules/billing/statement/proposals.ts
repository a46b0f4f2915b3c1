import type { ProposedLine } from '@hangil/shared/billing/statement';
import { after, DAY } from '../../../platform/clock';
import { Order, type OrderRow } from '../order-model';
import { Payment, type PaymentRow } from '../payment-model';
import { issueWith, keyOf } from '../payments';
import { couldBeSentAt, mayBeTransfer, tells } from '../same-money';
import type { Identified } from './identity';
import { byPayer, describes, SUGGEST_WITHIN } from './matching';

export interface Proposal extends Pick<ProposedLine, 'verdict' | 'action' | 'preselected'> {
  entry: Identified;
  order?: OrderRow;
  /** The same money, as SePay or an admin told of it. */
  twin?: PaymentRow;
}

export const keyOfEntry = ({ id }: Identified): string => keyOf({ source: 'statement', id });

/** All that the entries could concern, in a few queries however long the statement is. */
async function recordsAround(
  entries: Identified[],
): Promise<{ orders: OrderRow[]; payments: PaymentRow[] }> {
  const times = entries.map(({ at }) => at.getTime());
  const near = {
    $gte: after(new Date(Math.min(...times)), -SUGGEST_WITHIN),
    $lte: after(new Date(Math.max(...times)), 4 * DAY),
  };
  const amount = { $in: [...new Set(entries.map((entry) => entry.amount))] };
  const orders = await Order.find({ amount, createdAt: near, gateway: { $exists: false } })
    .sort({ _id: 1 })
    .lean();
  const orderIds = [...orders, ...entries.flatMap(({ coded }) => coded ?? [])].map(
    ({ _id }) => _id,
  );
  const payments = await Payment.find({
    $or: [
      { keys: { $in: entries.map(keyOfEntry) } },
      { amount, orderId: { $in: orderIds } },
      { amount, receivedAt: near, method: 'bank' },
    ],
  })
    .sort({ _id: 1 })
    .lean();
  return { orders, payments };
}

const isFor = (payment: PaymentRow, order: OrderRow | undefined): boolean =>
  Boolean(order?._id.equals(payment.orderId)) && mayBeTransfer(payment);

/** What each entry would do if all were confirmed, oldest first. It writes nothing. */
export async function propose(entries: Identified[]): Promise<Proposal[]> {
  if (entries.length === 0) return [];
  const { orders, payments } = await recordsAround(entries);
  const known = new Map(payments.flatMap((one) => one.keys.map((key) => [key, one] as const)));
  const unlisted = new Set(payments.filter((payment) => !tells(payment, 'statement')));
  const twins = new Map<Identified, PaymentRow>();
  const taken = new Set<string>();

  function pair(isTwin: (payment: PaymentRow, entry: Identified) => boolean): void {
    for (const entry of entries) {
      if (known.has(keyOfEntry(entry)) || twins.has(entry)) continue;
      const twin = [...unlisted].find((one) => one.amount === entry.amount && isTwin(one, entry));
      if (!twin) continue;
      twins.set(entry, twin);
      unlisted.delete(twin);
    }
  }
  pair(describes);
  pair((payment, { coded, at }) => isFor(payment, coded) && couldBeSentAt(payment, at));

  function byRecord(entry: Identified): Proposal | undefined {
    const [twin, { coded, amount }] = [twins.get(entry), entry];
    const payment = known.get(keyOfEntry(entry)) ?? twin;
    if (!payment && !coded) return undefined;
    const order = coded ?? orders.find(({ _id }) => _id.equals(payment?.orderId));
    const standing = order && taken.has(order.code) ? { ...order, status: 'paid' as const } : order;
    const issue = issueWith(standing ?? null, { amount }, entry.at);
    const settles = twin?.status === 'review' && (!issue || issue === 'late');
    if (payment && !settles)
      return { entry, order, twin, verdict: 'recorded', action: null, preselected: false };
    if (issue && !settles)
      return { entry, order, verdict: issue, action: 'review', preselected: true };
    if (order) taken.add(order.code);
    const verdict = settles ? 'waiting' : 'fits';
    return { entry, order, twin, verdict, action: 'pay', preselected: !issue };
  }

  function byGuess(entry: Identified): Proposal {
    const order = byPayer(entry, orders.filter(isFree));
    if (!order) return { entry, verdict: 'unknown', action: 'review', preselected: false };
    taken.add(order.code);
    return { entry, order, verdict: 'suggested', action: 'pay', preselected: false };
  }

  function isFree(order: OrderRow): boolean {
    if (taken.has(order.code) || order.status === 'cancelled') return false;
    return order.status !== 'paid' || byHand.has(order._id.toString());
  }
  const byHand = new Set(
    [...unlisted].filter(({ content }) => !content).map(({ orderId }) => String(orderId)),
  );

  // Codes first, so that no guess takes an order from the line that names it.
  const sure = entries.map(byRecord);
  return entries.map((entry, at) => sure[at] ?? byGuess(entry));
}
