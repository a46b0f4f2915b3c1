import { endOf, isTrial } from '@hangil/shared/billing/periods';
import { holdsForever } from '@hangil/shared/billing/stacking';
import type { Cover } from '@hangil/shared/classes/constants';
import type { Language } from '@hangil/shared/language/languages';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { groupBy } from '../../platform/group-by';
import { type PeriodRow, SubscriptionPeriod } from './model';

export interface Covers {
  of: (userId: Id, language: Language) => Cover;
  isForever: (userId: Id) => boolean;
}

/** All that a teacher may know of their learners' plans. Loads them in one query. */
export async function coversOf(ctx: Context, userIds: readonly Id[]): Promise<Covers> {
  const now = ctx.clock.now();
  const all = await SubscriptionPeriod.find({ userId: { $in: userIds } }).lean();
  const live = all.filter((period) => endOf(period) > now.getTime());
  const byUser = groupBy(live, ({ userId }) => userId.toString());
  const periodsOf = (userId: Id): PeriodRow[] => byUser.get(userId.toString()) ?? [];
  return {
    of(userId, language) {
      const periods = periodsOf(userId).filter(({ languages }) => languages.includes(language));
      const paid = periods.filter((period) => !isTrial(period));
      if (paid.length > 0)
        return paid.some(({ startsAt }) => startsAt <= now) ? 'active' : 'waiting';
      return periods.length > 0 ? 'trial' : 'none';
    },
    isForever: (userId) => holdsForever(periodsOf(userId)),
  };
}
