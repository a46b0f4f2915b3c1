import type { Profile, ProfileChanges } from '@hangil/shared/users/profile';
import { hasAccess } from '@hangil/shared/users/roles';
import type { PersonalDetails } from '@hangil/shared/users/schemas';
import { Types } from 'mongoose';
import { fieldError, found } from '../../platform/app-error';
import type { SignedIn } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { presentAccount } from '../billing/account-service';
import { assertOwnPictures, removeMedia } from '../media/service';
import { spend } from '../members/allowance-service';
import { readSettings } from '../settings/service';
import { calendarOf } from '../study/preferences-service';
import { provenUser } from '../users/password-service';
import { findUser, updateUser, type UserRow } from '../users/service';
import { eraseAccount } from './erasure';

export const personalDetailsOf = (user: UserRow): PersonalDetails => ({
  birthday: user.birthday ?? null,
  country: user.country ?? null,
  phone: user.phone ?? '',
  bio: user.bio ?? '',
});

export const presentProfile = async (ctx: Context, user: UserRow): Promise<Profile> => ({
  ...(await presentAccount(ctx, user)),
  ...personalDetailsOf(user),
  ranked: user.ranked ?? true,
});

/** What staff do to their own account is audited, since the log knows them by it. */
function updateOwn(
  ctx: Context,
  caller: SignedIn,
  user: UserRow,
  changes: Parameters<typeof updateUser>[2],
): Promise<UserRow> {
  return inTransaction(async () => {
    const updated = await updateUser(ctx, user, changes, caller.loginId);
    const { password, ...after } = changes;
    if (hasAccess(caller.role, 'staff')) {
      await recordChange(ctx, {
        actorId: caller.id,
        action: 'update',
        resource: 'users',
        recordId: caller.id,
        before: Object.fromEntries(Object.entries(user).filter(([field]) => field in after)),
        after,
        secretsChanged: password ? ['password'] : [],
      });
    }
    return updated;
  });
}

export async function changeProfile(
  ctx: Context,
  caller: SignedIn,
  { avatarId, ...changes }: ProfileChanges,
): Promise<UserRow> {
  const user = found(await findUser(caller.id));
  if (changes.birthday && changes.birthday > (await calendarOf(ctx, caller.id)).today)
    throw fieldError('birthday', 'pastDay');
  if (avatarId) await assertOwnPictures('avatarId', [avatarId], caller.id);
  // These two show beside what a suspended member has already written.
  if (avatarId || (changes.displayName ?? user.displayName) !== user.displayName)
    await spend(ctx, caller, 'edit');
  const avatar = avatarId !== undefined && {
    avatarId: avatarId ? new Types.ObjectId(avatarId) : null,
  };
  const updated = await updateOwn(ctx, caller, user, { ...changes, ...avatar });
  if (user.avatarId && !user.avatarId.equals(updated.avatarId)) await removeMedia(user.avatarId);
  return updated;
}

export async function changePassword(
  ctx: Context,
  caller: SignedIn,
  current: string,
  password: string,
): Promise<void> {
  const user = await provenUser(ctx, caller, ['currentPassword', current], await readSettings(ctx));
  if (password === current) throw fieldError('newPassword', 'passwordSame');
  await updateOwn(ctx, caller, user, { password });
}

export async function deleteOwnAccount(
  ctx: Context,
  caller: SignedIn,
  password: string,
): Promise<void> {
  const user = await provenUser(ctx, caller, ['password', password], await readSettings(ctx));
  await inTransaction(async () => {
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'delete',
      resource: 'users',
      recordId: caller.id,
    });
    await eraseAccount(user);
  });
}
