import { endedAt } from '@hangil/shared/billing/stacking';
import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf } from '@hangil/shared/resources';
import { AppError, fieldError, found } from '../../../platform/app-error';
import type { Context } from '../../../platform/context';
import { type Id, stampsAt } from '../../../platform/database/model';
import { inTransaction } from '../../../platform/database/transaction';
import { recordChange } from '../../audit/service';
import { findUser } from '../../users/service';
import { type Goods, goodsOf, newCode } from '../checkout-service';
import { openLedger } from '../ledger';
import { Package, type PeriodRow, SubscriptionPeriod } from '../model';
import { Order } from '../order-model';
import { setCancelled } from '../subscription-service';
import { type Decision, settle } from './settle';

type Gift = { days?: number | null; amount?: number | null };

/** A grant is an order like any other, paid by an admin's word with whatever cash was received. */
function give(
  ctx: Context,
  decision: Decision,
  userId: Id | string,
  goods: Goods,
  { days, amount }: Gift,
): Promise<PeriodRow> {
  return inTransaction(async () => {
    const [code, terms] = [newCode(), found(goods.terms)];
    if (days && terms.packageDays === null) throw fieldError('days', 'foreverHasNoDays');
    const order = await Order.create({
      ...goods,
      terms: { ...terms, days: days ?? terms.days },
      amount: amount ?? 0,
      code,
      userId,
      method: 'admin_manual',
      searchKey: searchKey(code, goods.name),
      ...stampsAt(ctx.clock.now()),
    });
    await settle(ctx, decision, order.toObject(), []);
    return found(await SubscriptionPeriod.findOne({ orderId: order._id }).lean());
  });
}

export async function grantPlan(
  ctx: Context,
  actorId: string,
  input: InputOf<'user-subscriptions'>,
): Promise<PeriodRow> {
  const sold = await Package.findById(input.packageId).lean();
  if (!sold) throw fieldError('packageId', 'missingRecord');
  if (!(await findUser(input.userId))) throw fieldError('userId', 'missingRecord');
  return give(
    ctx,
    { actorId, note: input.note },
    input.userId,
    goodsOf(sold, input.languages),
    input,
  );
}

export async function extendPlan(
  ctx: Context,
  decision: Decision,
  id: string,
  gift: Gift,
): Promise<PeriodRow> {
  const { userId, languages, orderId, terms } = found(await SubscriptionPeriod.findById(id).lean());
  const order = orderId && (await Order.findById(orderId).lean());
  if (!order) throw new AppError('paid_plan_needed');
  const { packageId, name, translations } = order;
  return give(
    ctx,
    decision,
    userId,
    { kind: 'plan', packageId, name, translations, terms, languages, amount: 0 },
    gift,
  );
}

/** Returns the period as it now stands, or as it was if it had not begun and is gone. */
export function cancelPlan(
  ctx: Context,
  { actorId, note }: Decision,
  id: string,
  immediately = false,
): Promise<PeriodRow> {
  return inTransaction(async () => {
    const period = found(await SubscriptionPeriod.findById(id).lean());
    if (immediately) {
      const { periods, save } = await openLedger(period.userId);
      await save(endedAt(periods, ctx.clock.now()));
    } else await setCancelled(ctx, actorId, period.userId, true);
    await recordChange(ctx, {
      actorId,
      action: 'update',
      resource: 'user-subscriptions',
      recordId: id,
      after: { cancelled: true, immediately, note },
    });
    return (await SubscriptionPeriod.findById(id).lean()) ?? period;
  });
}
