import type { QueryFilter } from 'mongoose';
import { after, SECOND } from '../../../platform/clock';
import type { Context } from '../../../platform/context';
import { messageOf } from '../../../platform/operator-error';
import { GATEWAYS } from '../gateways';
import { Order, type OrderRow } from '../order-model';

const AT_MOST_EVERY = 3 * SECOND;
const MOST_IN_ONE_RUN = 200;
/** Each may take the whole time-out, while the other provider's orders wait. */
const MOST_FAILURES_IN_A_ROW = 5;

/** Returns false when the provider gave no answer. The order then stays as it is. */
export async function askProvider(ctx: Context, { _id, status }: OrderRow): Promise<boolean> {
  const now = ctx.clock.now();
  const order = await Order.findOneAndUpdate(
    {
      _id,
      status,
      payUrl: { $exists: true },
      checkedAt: { $not: { $gt: after(now, -AT_MOST_EVERY) } },
    },
    { checkedAt: now },
  ).lean();
  try {
    if (order) await GATEWAYS.find(({ name }) => name === order.gateway)?.check(ctx, order);
    return true;
  } catch (error) {
    ctx.log.warn({ order: order?.code, reason: messageOf(error) }, 'the provider did not answer');
    return false;
  }
}

export type Tally = Record<'checked' | 'unanswered', number>;

/** The longest unasked go first, so that what one run leaves out leads the next. */
export async function askAbout(ctx: Context, which: QueryFilter<OrderRow>): Promise<Tally> {
  const orders = await Order.find({ ...which, payUrl: { $exists: true } })
    .sort({ checkedAt: 1, _id: 1 })
    .limit(MOST_IN_ONE_RUN)
    .lean();
  const tally = { checked: 0, unanswered: 0 };
  const failures = new Map<OrderRow['gateway'], number>();
  for (const order of orders) {
    const inARow = failures.get(order.gateway) ?? 0;
    if (inARow >= MOST_FAILURES_IN_A_ROW) continue;
    const answered = await askProvider(ctx, order);
    failures.set(order.gateway, answered ? 0 : inARow + 1);
    tally.checked += 1;
    if (!answered) tally.unanswered += 1;
  }
  return tally;
}
