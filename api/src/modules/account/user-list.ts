import type { FilterOf, RecordOf } from '@hangil/shared/resources';
import { RECENT_DAYS } from '@hangil/shared/users/schemas';
import { found } from '../../platform/app-error';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Listed, Slice } from '../../platform/database/list';
import { presentAccounts } from '../billing/account-service';
import { withPlan } from '../billing/plan-filter-service';
import { sheetColumns } from '../settings/list-service';
import { isInvited, listUsers, NO_PASSWORD, type UserRow } from '../users/service';
import { personalDetailsOf } from './profile-service';

export async function filterUsers(
  { plan, activity, ...filter }: FilterOf<'users'>,
  slice: Slice,
  ctx: Context,
): Promise<Listed<UserRow>> {
  const since = after(ctx.clock.now(), -RECENT_DAYS * DAY);
  const activities = {
    recent: { lastActiveAt: { $gt: since } },
    idle: { lastActiveAt: { $lte: since } },
    never: { lastActiveAt: null },
    invited: { passwordHash: NO_PASSWORD },
    suspended: { suspendedAt: { $ne: null } },
  };
  const planned = plan && { $and: [{ _id: await withPlan(ctx, plan) }] };
  return listUsers({ ...filter, ...planned, ...(activity && activities[activity]) }, slice);
}

export async function presentUsers(ctx: Context, users: UserRow[]): Promise<RecordOf<'users'>[]> {
  const accounts = await presentAccounts(ctx, users);
  return users.map((user, at) => ({
    ...found(accounts[at]),
    ...personalDetailsOf(user),
    lastActiveAt: user.lastActiveAt?.toISOString() ?? null,
    suspendedAt: user.suspendedAt?.toISOString() ?? null,
    suspensionReason: user.suspensionReason ?? '',
    invitation: isInvited(user)
      ? {
          language: user.interfaceLanguage ?? null,
          expiresAt: user.invitations?.at(-1)?.expiresAt.toISOString() ?? null,
        }
      : null,
  }));
}

export const userColumns = sheetColumns<RecordOf<'users'>>(
  ({ value, time, choice, formatTime, headers, common }) => [
    value('email'),
    value('fullName'),
    value('phone'),
    choice('role', common.roles),
    choice('learningLanguage', common.languages),
    [headers.plan, ({ subscription }) => common.planFilters[subscription?.status ?? 'none']],
    [
      headers.planEndsAt,
      ({ subscription: plan }) =>
        plan && (plan.endsAt ? formatTime(plan.endsAt) : common.packageTypes.forever),
    ],
    time('lastActiveAt'),
    time('suspendedAt'),
    value('suspensionReason'),
    time('createdAt'),
  ],
);
