import { holdsForever, withPeriod } from '@hangil/shared/billing/stacking';
import { changeTo } from '@hangil/shared/billing/upgrade';
import type { ErrorCode } from '@hangil/shared/http/error-codes';
import type { Language } from '@hangil/shared/language/languages';
import { Types } from 'mongoose';
import type { Context } from '../../platform/context';
import { recordChange } from '../audit/service';
import { findUser } from '../users/service';
import { applyChange } from './language-change';
import { fingerprintOf, type OpenLedger, openLedger } from './ledger';
import { mailReceipt } from './mail';
import { Order, type OrderRow } from './order-model';

type Granted = Pick<OrderRow, 'gained' | 'added'> | ErrorCode;

async function grantPlan(ctx: Context, ledger: OpenLedger, order: OrderRow): Promise<Granted> {
  const now = ctx.clock.now();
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

async function grantUpgrade(ctx: Context, ledger: OpenLedger, order: OrderRow): Promise<Granted> {
  const change = changeTo(ledger.periods, order.languages, ctx.clock.now());
  if (typeof change === 'string') return change;
  await applyChange(ctx, ledger, change, order.languages);
  const added = change.periods.map(({ _id, languages }, at): [string, Language[]] => [
    _id.toString(),
    languages.slice(ledger.periods[at]?.languages.length),
  ]);
  return {
    gained: Object.fromEntries(added.map(([id, { length }]) => [id, length])),
    added: Object.fromEntries(added),
  };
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
  const granted = await (order.kind === 'plan' ? grantPlan : grantUpgrade)(ctx, ledger, order);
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
