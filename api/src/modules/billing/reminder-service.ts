import { subscriptionAt } from '@hangil/shared/billing/periods';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { sendMailSoon } from '../../platform/mail/outbox';
import { findUser } from '../users/service';
import { openLedger } from './ledger';
import { mailEnding } from './mail';
import { Ledger, SubscriptionPeriod } from './model';

const WARNING = 3 * DAY;

/** Once for each end date, and never to someone who has cancelled, has already renewed or cannot sign in. */
export async function remindOfEndingPlans(ctx: Context): Promise<{ reminded: number }> {
  const now = ctx.clock.now();
  const soon = after(now, WARNING);
  let reminded = 0;
  for (const userId of await SubscriptionPeriod.distinct('userId', {
    endsAt: { $gt: now, $lte: soon },
  })) {
    const sent = await inTransaction(async () => {
      const { periods, remindedOf } = await openLedger(userId);
      const plan = subscriptionAt(periods, now);
      if (!plan?.endsAt || plan.status === 'cancelled' || plan.status === 'expired') return false;
      const [endsAt, user] = [new Date(plan.endsAt), await findUser(userId.toString())];
      if (!user || user.suspendedAt || endsAt > soon || remindedOf?.getTime() === endsAt.getTime())
        return false;
      await Ledger.updateOne({ _id: userId }, { remindedOf: endsAt });
      await mailEnding(ctx, user, endsAt);
      return true;
    });
    reminded += Number(sent);
  }
  if (reminded > 0) sendMailSoon(ctx);
  return { reminded };
}
