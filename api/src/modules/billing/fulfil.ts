import { holdsForever, withoutPeriod, withPeriod } from '@hangil/shared/billing/stacking';
import { changeTo } from '@hangil/shared/billing/upgrade';
import type { ErrorCode } from '@hangil/shared/http/error-codes';
import { Types } from 'mongoose';
import type { Context } from '../../platform/context';
import { recordChange } from '../audit/service';
import { findUser } from '../users/service';
import { fingerprintOf, type OpenLedger, openLedger } from './ledger';
import { mailReceipt } from './mail';
import { Ledger } from './model';
import { Order, type OrderRow } from './order-model';

type Granted = Pick<OrderRow, 'gained'> | ErrorCode;

async function grantPlan(ledger: OpenLedger, order: OrderRow, now: Date): Promise<Granted> {
  if (holdsForever(ledger.periods)) return 'forever_held';
  const { _id: orderId, userId, languages, method, terms } = order;
  const period = {
    _id: new Types.ObjectId(),
    orderId,
    userId,
    languages,
    method,
    terms,
    startsAt: now,
    endsAt: null,
  };
  await ledger.save(withPeriod(ledger.periods, period, now));
  return {};
}

async function grantUpgrade(ledger: OpenLedger, order: OrderRow, now: Date): Promise<Granted> {
  const change = changeTo(ledger.periods, order.languages, now);
  if (typeof change === 'string') return change;
  await ledger.save(change.periods);
  if (change.swaps) await Ledger.updateOne({ _id: order.userId }, { swappedAt: now });
  const gained = change.periods.map(({ _id, languages }, at): [string, number] => [
    _id.toString(),
    languages.length - (ledger.periods[at]?.languages.length ?? 0),
  ]);
  return { gained: Object.fromEntries(gained) };
}

/** Whether an upgrade would now cost more than it was ordered at. Call it in a transaction. */
export async function isUnderpriced(ctx: Context, order: OrderRow): Promise<boolean> {
  if (order.kind !== 'upgrade') return false;
  const { periods } = await openLedger(order.userId);
  const change = changeTo(periods, order.languages, ctx.clock.now());
  return typeof change !== 'string' && change.amount > order.amount;
}

/**
 * The only place where an order becomes paid. Call it in the transaction that records the money.
 * Returns why it cannot be done, having changed nothing. `actorId` is an admin's, whose word also
 * stands for an upgrade whose periods have changed since it was priced.
 */
export async function fulfil(
  ctx: Context,
  order: OrderRow,
  actorId: string | null,
): Promise<ErrorCode | undefined> {
  const user = await findUser(order.userId.toString());
  if (!user) return 'learner_gone';
  const [ledger, now] = [await openLedger(order.userId), ctx.clock.now()];
  if (order.kind === 'upgrade' && !actorId && order.quotedFor !== fingerprintOf(ledger.periods))
    return 'price_changed';
  const granted = await (order.kind === 'plan' ? grantPlan : grantUpgrade)(ledger, order, now);
  if (typeof granted === 'string') return granted;

  await Order.updateOne(
    { _id: order._id },
    { ...granted, status: 'paid', paidAt: now, updatedAt: now },
  );
  await recordChange(ctx, {
    actorId,
    action: 'update',
    resource: 'orders',
    recordId: order._id.toString(),
    before: { status: order.status },
    after: { status: 'paid', amount: order.amount },
  });
  await mailReceipt(ctx, user, order);
  return undefined;
}

/** Takes back what a paid order gave. Call it in the transaction that records why. */
export async function revoke(ctx: Context, order: OrderRow, actorId: string | null): Promise<void> {
  const [{ periods, save }, now] = [await openLedger(order.userId), ctx.clock.now()];
  const own = periods.find(({ orderId }) => orderId?.equals(order._id));
  await save(
    own
      ? withoutPeriod(periods, own, now)
      : // An upgrade's languages were added at the end of each list.
        periods.map((period) => {
          const kept = period.languages.length - (order.gained?.[period._id.toString()] ?? 0);
          return { ...period, languages: period.languages.slice(0, Math.max(1, kept)) };
        }),
  );
  await Order.updateOne({ _id: order._id }, { revoked: true, updatedAt: now });
  await recordChange(ctx, {
    actorId,
    action: 'update',
    resource: 'orders',
    recordId: order._id.toString(),
    after: { revoked: true },
  });
}
