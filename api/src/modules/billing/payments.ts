import type { PaymentIssue, PaymentMethod, PaymentSource } from '@hangil/shared/billing/constants';
import { searchKey } from '@hangil/shared/language/search-key';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { type Id, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { sendMailSoon } from '../../platform/mail/outbox';
import { recordChange } from '../audit/service';
import { addSource } from './change-payment';
import { fulfil } from './fulfil';
import { holdOrder, Order, type OrderRow } from './order-model';
import { Notice, Payment, type PaymentRow } from './payment-model';
import { applyReversal, standing } from './reversals';
import { sameMoney } from './same-money';

/** Word that money has arrived. Whoever passes it on has verified it. */
export interface Arrival {
  source: PaymentSource;
  /** The source's own name for this money, the same however often it is told. */
  id: string;
  amount: number;
  method: PaymentMethod;
  orderId?: Id;
  /** When the money moved, where the source says. */
  at?: Date;
  reference?: string;
  content?: string;
  /** A reason not to trust the match: it was only guessed, or the account or currency is another. */
  doubt?: Extract<PaymentIssue, 'suggested' | 'mismatch'>;
}

export const keyOf = ({ source, id }: Pick<Arrival, 'source' | 'id'>): string => `${source}:${id}`;

export function issueWith<Doubt extends Arrival['doubt'] = undefined>(
  order: OrderRow | null,
  { amount, doubt }: { amount: number; doubt?: Doubt },
  receivedAt: Date,
): Exclude<PaymentIssue, 'changed' | 'stranded' | Arrival['doubt']> | Doubt | undefined {
  if (doubt === 'mismatch') return doubt;
  if (!order) return 'unknown';
  if (order.status === 'paid') return 'twice';
  if (amount !== order.amount) return amount < order.amount ? 'short' : 'over';
  // By when it was sent, not when we heard. A provider's page takes no money after its own deadline.
  const lapsed = order.expiresAt !== null && receivedAt > order.expiresAt;
  const late =
    order.status === 'cancelled' || (lapsed && !(order.gateway && order.status === 'pending'));
  return late ? 'late' : doubt;
}

/** Stores a payment as it is decided. Call it in a transaction. */
export async function storePayment(
  ctx: Context,
  arrival: Arrival & { at: Date },
  {
    order,
    issue,
    actorId,
  }: { order: OrderRow | null; issue?: PaymentIssue; actorId: string | null },
): Promise<PaymentRow> {
  const { amount, method, reference = '', content = '' } = arrival;
  const decided = { amount, method, status: issue ? 'review' : 'applied', issue } as const;
  const payment = await Payment.create({
    ...decided,
    keys: [keyOf(arrival)],
    orderId: order?._id,
    userId: order?.userId,
    receivedAt: arrival.at,
    reference,
    content,
    searchKey: searchKey(order?.code, reference, content, String(amount)),
    ...stampsAt(ctx.clock.now()),
  });
  await recordChange(ctx, {
    actorId,
    action: 'create',
    resource: 'payments',
    recordId: payment._id.toString(),
    after: { ...decided, source: arrival.source, order: order?.code },
  });
  return payment.toObject();
}

/** Money that was unknown turns out to be this order's. */
async function attach(
  ctx: Context,
  payment: PaymentRow,
  order: OrderRow,
  issue: PaymentIssue | undefined,
): Promise<PaymentRow> {
  const { _id, searchKey: known, issue: _, ...rest } = payment;
  const changes = { status: issue ? 'review' : 'applied', ...(issue && { issue }) } as const;
  const attached = {
    ...rest,
    ...changes,
    _id,
    orderId: order._id,
    userId: order.userId,
    searchKey: searchKey(known, order.code),
    updatedAt: ctx.clock.now(),
  };
  await Payment.replaceOne({ _id }, attached);
  await recordChange(ctx, {
    actorId: null,
    action: 'update',
    resource: 'payments',
    recordId: _id.toString(),
    before: { status: payment.status, issue: payment.issue },
    after: { ...changes, order: order.code },
  });
  return attached;
}

async function record(ctx: Context, arrival: Arrival, actorId: string | null): Promise<PaymentRow> {
  const now = ctx.clock.now();
  const order = arrival.orderId ? await holdOrder(arrival.orderId) : null;
  const at = arrival.at && arrival.at < now ? arrival.at : now;
  const tryToPay = async (): Promise<PaymentIssue | undefined> =>
    issueWith(order, arrival, at) ?? ((await fulfil(ctx, found(order), null)) && 'changed');
  const twin = await sameMoney({ ...arrival, at }, order);
  if (twin) {
    const payment = await addSource(twin, keyOf(arrival), arrival);
    const wasUnknown = twin.status === 'review' && !twin.orderId;
    return order && wasUnknown ? attach(ctx, payment, order, await tryToPay()) : payment;
  }
  return storePayment(ctx, { ...arrival, at }, { order, issue: await tryToPay(), actorId });
}

/**
 * Records money exactly once, and pays its order if it fits exactly. Anything else waits for an
 * admin. `actorId` is the admin who passed the word on, as from a bank statement.
 */
export async function receive(
  ctx: Context,
  arrival: Arrival,
  actorId: string | null = null,
): Promise<PaymentRow> {
  const key = keyOf(arrival);
  const known = (): Promise<PaymentRow | null> => Payment.findOne({ keys: key }).lean();
  // A repeat is acknowledged from this read, so it must see nothing that a failover could undo.
  const payment =
    (await Payment.findOne({ keys: key }).readConcern('majority').lean()) ??
    (await inTransaction(async () => {
      const early = await Notice.findByIdAndUpdate(
        key,
        { $inc: { heard: 1 } },
        { upsert: true },
      ).lean();
      const recorded = (await known()) ?? (await record(ctx, arrival, actorId));
      return early ? applyReversal(ctx, recorded, standing(early), null) : recorded;
    }));
  sendMailSoon(ctx);
  return payment;
}

/** The provider says that an order failed or ran out. Word of a payment, even a later one, outranks it. */
export async function closeOrder(
  ctx: Context,
  orderId: Id,
  status: 'unpaid' | 'expired' | 'cancelled',
): Promise<boolean> {
  const { modifiedCount } = await Order.updateOne(
    { _id: orderId, status: 'pending' },
    { status, updatedAt: ctx.clock.now() },
  );
  return modifiedCount > 0;
}
