import { isDeepStrictEqual } from 'node:util';
import { found } from '../../platform/app-error';
import type { Id } from '../../platform/database/model';
import { Ledger, type LedgerRow, type PeriodRow, SubscriptionPeriod } from './model';

export const periodsOf = (userId: Id | string): Promise<PeriodRow[]> =>
  SubscriptionPeriod.find({ userId }).sort({ startsAt: 1, _id: 1 }).lean();

export interface OpenLedger extends LedgerRow {
  periods: PeriodRow[];
  /** Stores the difference between `periods` and these. */
  save: (periods: readonly PeriodRow[]) => Promise<void>;
}

/** A learner's periods, held until the caller's transaction ends. */
export async function openLedger(userId: Id | string): Promise<OpenLedger> {
  const ledger = await Ledger.findByIdAndUpdate(
    userId,
    { $inc: { revision: 1 } },
    { upsert: true, returnDocument: 'after' },
  ).lean();
  const periods = await periodsOf(userId);
  async function save(next: readonly PeriodRow[]): Promise<void> {
    for (const { _id } of periods)
      if (!next.some((period) => period._id.equals(_id)))
        await SubscriptionPeriod.deleteOne({ _id });
    for (const period of next)
      if (!periods.some((stored) => isDeepStrictEqual(stored, period)))
        await SubscriptionPeriod.replaceOne({ _id: period._id }, period, { upsert: true });
  }
  return { ...found(ledger), periods, save };
}

/** Differs whenever a price that was worked out from these periods would. */
export const fingerprintOf = (periods: readonly PeriodRow[]): string =>
  JSON.stringify(
    periods.map(({ _id, startsAt, endsAt, languages }) => [_id, startsAt, endsAt, languages]),
  );
