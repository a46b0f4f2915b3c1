import { endOf } from '@hangil/shared/billing/periods';
import { withoutPeriod } from '@hangil/shared/billing/stacking';
import type { Context } from '../../platform/context';
import { recordChange } from '../audit/service';
import { changePayment } from './change-payment';
import { openLedger } from './ledger';
import type { PeriodRow } from './model';
import { Order, type OrderRow } from './order-model';
import { Payment } from './payment-model';

/** If its languages have since been swapped, those in their places go: it added them at the end. */
function withoutUpgrade(period: PeriodRow, upgrade: OrderRow): PeriodRow {
  const id = period._id.toString();
  const gained = upgrade.gained?.[id] ?? 0;
  const others = period.languages.filter((one) => !upgrade.added?.[id]?.includes(one));
  if (others.length > 0 && others.length + gained === period.languages.length)
    return { ...period, languages: others };
  const end = Math.min(upgrade.languages.length, period.languages.length);
  return { ...period, languages: period.languages.toSpliced(Math.max(1, end - gained), gained) };
}

/** The learner paid for languages that went with this period, so an admin must settle up. */
async function queueUpgradesOf(
  ctx: Context,
  { _id, userId }: PeriodRow,
  actorId: string | null,
): Promise<void> {
  const upgrades = await Order.distinct('_id', {
    userId,
    [`gained.${_id.toString()}`]: { $gt: 0 },
  });
  const payments = await Payment.find({ orderId: { $in: upgrades }, status: 'applied' }).lean();
  for (const payment of payments)
    await changePayment(ctx, actorId, payment, { status: 'review', issue: 'stranded' });
}

/** Takes back what a paid order gave. Call it in the transaction that records why. */
export async function revoke(ctx: Context, order: OrderRow, actorId: string | null): Promise<void> {
  const [{ periods, save }, now] = [await openLedger(order.userId), ctx.clock.now()];
  const own = periods.find(({ orderId }) => orderId?.equals(order._id));
  await save(
    own ? withoutPeriod(periods, own, now) : periods.map((one) => withoutUpgrade(one, order)),
  );
  if (own && endOf(own) > now.getTime()) await queueUpgradesOf(ctx, own, actorId);
  await Order.updateOne({ _id: order._id }, { revoked: true, updatedAt: now });
  await recordChange(ctx, {
    actorId,
    action: 'update',
    resource: 'orders',
    recordId: order._id.toString(),
    after: { revoked: true },
  });
}
