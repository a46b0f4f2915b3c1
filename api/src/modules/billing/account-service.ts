import type { CurrentUser } from '@hangil/shared/users/schemas';
import { found } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { presentStamps } from '../../platform/database/model';
import { mediaUrl } from '../media/service';
import { nameOf, type UserRow } from '../users/service';
import { subscriptionsOf } from './service';

type Account = CurrentUser & { updatedAt: string };

/** Users as the API shows them, each with their subscription. */
export async function presentAccounts(ctx: Context, users: UserRow[]): Promise<Account[]> {
  const subscriptionOf = await subscriptionsOf(
    ctx,
    users.map(({ _id }) => _id),
  );
  return users.map((user) => ({
    ...presentStamps(user),
    email: user.email,
    name: nameOf(user),
    fullName: user.fullName,
    displayName: user.displayName ?? null,
    avatarUrl: user.avatarId ? mediaUrl(ctx, user.avatarId, 'avatar') : null,
    role: user.role,
    learningLanguage: user.learningLanguage,
    subscription: subscriptionOf(user._id),
  }));
}

export async function presentAccount(ctx: Context, user: UserRow | null): Promise<CurrentUser> {
  const { updatedAt: _, ...account } = found((await presentAccounts(ctx, [found(user)]))[0]);
  return account;
}
