import { SWAP_EVERY_DAYS } from '@hangil/shared/billing/constants';
import type { OwnPlan, Quote } from '@hangil/shared/billing/contract';
import { endOf, isTrial, subscriptionAt } from '@hangil/shared/billing/periods';
import { type Change, changeTo } from '@hangil/shared/billing/upgrade';
import type { Language } from '@hangil/shared/language/languages';
import { AppError } from '../../platform/app-error';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { applyChange, countsAsSwap } from './language-change';
import { openLedger, periodsOf } from './ledger';
import { Ledger, type PeriodRow } from './model';
import { ordersOfPeriods, presentPeriod } from './presenter';

async function nextSwapAt(userId: string, now: Date): Promise<Date | undefined> {
  const swappedAt = (await Ledger.findById(userId).lean())?.swappedAt;
  const next = swappedAt && after(swappedAt, SWAP_EVERY_DAYS * DAY);
  return next && next > now ? next : undefined;
}

export async function planOf(ctx: Context, userId: string): Promise<OwnPlan> {
  const [periods, now] = [await periodsOf(userId), ctx.clock.now()];
  const orderOf = await ordersOfPeriods(periods);
  return {
    subscription: subscriptionAt(periods, now),
    periods: periods.map((period) => presentPeriod(period, orderOf(period))),
    nextSwapAt: (await nextSwapAt(userId, now))?.toISOString() ?? null,
  };
}

export async function quotedChange(
  ctx: Context,
  userId: string,
  languages: Language[],
): Promise<{ periods: PeriodRow[]; change: Change<PeriodRow> }> {
  const [periods, now] = [await periodsOf(userId), ctx.clock.now()];
  const change = changeTo(periods, languages, now);
  if (typeof change === 'string') throw new AppError(change);
  const next = countsAsSwap(change, periods, now) && (await nextSwapAt(userId, now));
  if (next)
    throw new AppError('swap_too_soon', {
      values: { days: Math.ceil((next.getTime() - now.getTime()) / DAY) },
    });
  return { periods, change };
}

export async function quoteFor(
  ctx: Context,
  userId: string,
  languages: Language[],
): Promise<Quote> {
  const { current, swaps, hoursLeft, currentValue, newValue, amount } = (
    await quotedChange(ctx, userId, languages)
  ).change;
  const left =
    hoursLeft === null ? null : { days: Math.floor(hoursLeft / 24), hours: hoursLeft % 24 };
  return { current, swaps, left, currentValue, newValue, amount };
}

export function changeLanguages(
  ctx: Context,
  userId: string,
  languages: Language[],
): Promise<void> {
  return inTransaction(async () => {
    const ledger = await openLedger(userId);
    const { change } = await quotedChange(ctx, userId, languages);
    if (change.amount > 0) throw new AppError('payment_needed');
    await applyChange(ctx, ledger, change, languages);
    await recordChange(ctx, {
      actorId: userId,
      action: 'update',
      resource: 'user-subscriptions',
      recordId: userId,
      before: { languages: change.current },
      after: { languages },
    });
  });
}

/** Marks every period that is still to end. One that is bought later is not cancelled. */
export function setCancelled(
  ctx: Context,
  actorId: string,
  userId: Id | string,
  cancelled: boolean,
): Promise<void> {
  return inTransaction(async () => {
    const [{ periods, save }, now] = [await openLedger(userId), ctx.clock.now()];
    const live = periods.filter((period) => !isTrial(period) && endOf(period) > now.getTime());
    if (live.length === 0) throw new AppError('no_subscription');
    const cancelledAt = cancelled ? now : null;
    await save(
      periods.map((period) => (live.includes(period) ? { ...period, cancelledAt } : period)),
    );
    await recordChange(ctx, {
      actorId,
      action: 'update',
      resource: 'user-subscriptions',
      recordId: userId.toString(),
      after: { cancelled },
    });
  });
}
