import { subscriptionAt } from '@hangil/shared/billing/periods';
import type { Subscription } from '@hangil/shared/billing/schemas';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { groupBy } from '../../platform/group-by';
import { SubscriptionPeriod } from './model';

/** The condition on a user's id that their plan has this status now. */
export async function withPlan(
  ctx: Context,
  status: Subscription['status'] | 'none',
): Promise<{ $in: Id[] | string[] } | { $nin: Id[] }> {
  if (status === 'none') return { $nin: await SubscriptionPeriod.distinct('userId') };
  const now = ctx.clock.now();
  const running = await SubscriptionPeriod.distinct('userId', {
    startsAt: { $lte: now },
    endsAt: { $not: { $lte: now } },
  });
  if (status === 'expired')
    return { $in: await SubscriptionPeriod.distinct('userId', { userId: { $nin: running } }) };
  const periods = await SubscriptionPeriod.find({ userId: { $in: running } }).lean();
  const held = [...groupBy(periods, ({ userId }) => userId.toString())];
  return {
    $in: held.flatMap(([id, own]) => (subscriptionAt(own, now)?.status === status ? id : [])),
  };
}
