import type { Paging } from '@hangil/shared/http/endpoint';
import { AppError, found } from '../../platform/app-error';
import { after, DAY, MINUTE } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { type Listed, listRows, sliceFor } from '../../platform/database/list';
import type { Id } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { sendMailSoon } from '../../platform/mail/outbox';
import { GATEWAYS } from './gateways';
import { mailClaim } from './mail';
import { holdOrder, Order, type OrderRow } from './order-model';
import { closeOrder } from './payments';
import { askAbout, askProvider, type Tally } from './providers/ask';

/** A notification usually comes first. */
const CHECK_AFTER = 2 * MINUTE;

/** The clock ends a transfer. A provider's order ends on the provider's word, or after a day without it. */
export async function expireOrders(
  ctx: Context,
  whose: { userId?: string } = {},
): Promise<{ expired: number }> {
  const now = ctx.clock.now();
  const { modifiedCount } = await Order.updateMany(
    {
      ...whose,
      status: 'pending',
      $or: [
        { expiresAt: { $lt: now }, payUrl: { $exists: false } },
        { expiresAt: { $lt: after(now, -DAY) } },
      ],
    },
    { status: 'expired', updatedAt: now },
  );
  return { expired: modifiedCount };
}

export async function ownOrder(ctx: Context, userId: string, id: string): Promise<OrderRow> {
  const order = found(await Order.findOne({ _id: id, userId }).lean());
  const isDue =
    order.status === 'pending' && order.expiresAt !== null && order.expiresAt < ctx.clock.now();
  if (!isDue) return order;
  await expireOrders(ctx, { userId });
  return found(await Order.findById(id).lean());
}

export async function ownOrders(
  ctx: Context,
  userId: string,
  paging: Paging,
): Promise<Listed<OrderRow>> {
  await expireOrders(ctx, { userId });
  return listRows(Order, { userId }, sliceFor(paging, { createdAt: -1 }));
}

export async function checkOrder(ctx: Context, userId: string, id: string): Promise<OrderRow> {
  const order = await ownOrder(ctx, userId, id);
  if (order.status === 'pending' && !(await askProvider(ctx, order)))
    throw new AppError('provider_unavailable');
  return ownOrder(ctx, userId, id);
}

/** Finds the payments whose notification was lost. */
export const reconcileOrders = (ctx: Context): Promise<Tally> =>
  askAbout(ctx, { status: 'pending', createdAt: { $lte: after(ctx.clock.now(), -CHECK_AFTER) } });

/** MoMo sends no word of a refund, and a page may have been paid after its order closed, unheard. */
export function lookBackAtOrders(ctx: Context): Promise<Tally> {
  const within = (span: number): { $gt: Date } => ({ $gt: after(ctx.clock.now(), -span) });
  return askAbout(ctx, {
    $or: [
      { status: 'paid', gateway: 'momo', revoked: { $ne: true }, createdAt: within(30 * DAY) },
      { status: { $in: ['cancelled', 'expired', 'unpaid'] }, createdAt: within(3 * DAY) },
    ],
  });
}

/** An order that has just run out is opened again, since its money may have been sent in time. */
export async function claimOrder(ctx: Context, userId: string, id: string): Promise<OrderRow> {
  const { transfer, status, expiresAt } = await ownOrder(ctx, userId, id);
  const now = ctx.clock.now();
  const justExpired = status === 'expired' && expiresAt !== null && now < after(expiresAt, DAY);
  if (status !== 'paid' && !(transfer && (status === 'pending' || justExpired)))
    throw new AppError('order_closed');
  await inTransaction(async () => {
    const order = await Order.findOneAndUpdate(
      { _id: id, status: { $in: ['pending', 'expired'] }, claimedAt: { $exists: false } },
      { status: 'pending', claimedAt: now, expiresAt: null, updatedAt: now },
    ).lean();
    if (order) await mailClaim(ctx, order);
  });
  sendMailSoon(ctx);
  return ownOrder(ctx, userId, id);
}

/**
 * Money that comes for it after all is queued for an admin. `alongside` joins the transaction, and
 * the provider is told only once that has committed.
 */
export async function cancelOrder(
  ctx: Context,
  id: Id,
  alongside?: (before: OrderRow, closed: OrderRow) => Promise<void>,
): Promise<OrderRow> {
  const { closed, wasOpen } = await inTransaction(async () => {
    const before = found(await holdOrder(id));
    if (before.status === 'paid') throw new AppError('order_paid');
    const outcome = {
      wasOpen: await closeOrder(ctx, id, 'cancelled'),
      closed: found(await Order.findById(id).lean()),
    };
    await alongside?.(before, outcome.closed);
    return outcome;
  });
  const gateway = GATEWAYS.find(({ name }) => name === closed.gateway);
  if (wasOpen) ctx.background.run(async () => gateway?.close?.(ctx, closed));
  return closed;
}
