import { TRIAL_DAYS } from '@hangil/shared/billing/constants';
import { languagesCovered, subscriptionAt } from '@hangil/shared/billing/periods';
import type { Subscription } from '@hangil/shared/billing/schemas';
import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { hasAccess } from '@hangil/shared/users/roles';
import { AppError } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { offeredMethods } from './methods';
import { SubscriptionPeriod, TrialClaim } from './model';
import { rowsBy } from '../../platform/database/gathered';

/** Gives the free week, unless this address has had one or a plan was granted to it meanwhile. */
export function grantTrial(
  ctx: Context,
  user: { _id: Id; email: string; learningLanguage: Language },
): Promise<void> {
  return inTransaction(async () => {
    const _id = ctx.keys.digest('trial', user.email);
    if (await TrialClaim.exists({ _id })) return;
    await TrialClaim.create({ _id });
    const startsAt = ctx.clock.now();
    if (await SubscriptionPeriod.exists({ userId: user._id, endsAt: { $not: { $lte: startsAt } } }))
      return;
    await SubscriptionPeriod.create({
      userId: user._id,
      languages: [user.learningLanguage],
      startsAt,
      endsAt: after(startsAt, TRIAL_DAYS * DAY),
      method: 'user_register',
    });
  });
}

/** Loads these users' periods in one query, and returns a look-up. */
export async function subscriptionsOf(
  ctx: Context,
  userIds: Id[],
): Promise<(userId: Id) => Subscription | null> {
  const periods = await SubscriptionPeriod.find({ userId: { $in: userIds } }).lean();
  const now = ctx.clock.now();
  return (userId) =>
    subscriptionAt(
      periods.filter((period) => period.userId.equals(userId)),
      now,
    );
}

interface Content {
  free: boolean;
  language: Language;
}

const periodsOf = rowsBy(SubscriptionPeriod, 'userId', '-terms');

/** Returns a test for whether the visitor may open a piece of content now. */
export async function accessOf(
  ctx: Context,
  visitor: Caller | undefined,
): Promise<(content: Content) => boolean> {
  let open: readonly Language[] = [];
  if (hasAccess(visitor?.role, 'staff')) open = LANGUAGES;
  else if (visitor) open = languagesCovered(await periodsOf(visitor.id), ctx.clock.now());
  return ({ free, language }) => free || open.includes(language);
}

export async function assertAccess(ctx: Context, caller: Caller, content: Content): Promise<void> {
  if (!content.free && !(await accessOf(ctx, caller))(content))
    throw new AppError('subscription_required');
}

/** Whether learners have any way to pay. */
export const takesMoney = async (ctx: Context): Promise<boolean> =>
  (await offeredMethods(ctx)).some(({ flow }) => flow !== null);
