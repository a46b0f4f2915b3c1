import { after, DAY } from '../../../platform/clock';
import type { Context } from '../../../platform/context';
import { messageOf } from '../../../platform/operator-error';
import { GATEWAYS } from '../gateways';
import { Order } from '../model';

const REFUNDS_WITHIN = 30 * DAY;
const CLOSED_WITHIN = 3 * DAY;
const MOST_IN_ONE_RUN = 200;
const MOST_UNANSWERED = 10;

/**
 * Asks about orders that are no longer pending. MoMo sends no word of a refund, and a page may
 * have been paid after its order closed, with the notification lost. The longest unasked go first.
 */
export async function lookBackAtOrders(
  ctx: Context,
): Promise<{ checked: number; unanswered: number }> {
  const now = ctx.clock.now();
  const since = (span: number): { $gt: Date } => ({ $gt: after(now, -span) });
  const orders = await Order.find({
    payUrl: { $exists: true },
    $or: [
      { status: 'paid', gateway: 'momo', revoked: { $ne: true }, createdAt: since(REFUNDS_WITHIN) },
      { status: { $in: ['cancelled', 'expired', 'unpaid'] }, createdAt: since(CLOSED_WITHIN) },
    ],
  })
    .sort({ checkedAt: 1, _id: 1 })
    .limit(MOST_IN_ONE_RUN)
    .lean();

  const tally = { checked: 0, unanswered: 0 };
  for (const order of orders) {
    if (tally.unanswered >= MOST_UNANSWERED) break;
    tally.checked += 1;
    await Order.updateOne({ _id: order._id }, { checkedAt: now });
    try {
      await GATEWAYS.find(({ name }) => name === order.gateway)?.check(ctx, order);
    } catch (error) {
      tally.unanswered += 1;
      ctx.log.warn({ order: order.code, reason: messageOf(error) }, 'the provider did not answer');
    }
  }
  return tally;
}
