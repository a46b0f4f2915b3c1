import type { Member } from '@hangil/shared/users/member';
import { hasAccess } from '@hangil/shared/users/roles';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { mediaUrl } from '../media/service';
import { findUsers, type UserRow } from '../users/service';

/** All that the public learns of a person: never their address, and no name but the one that they chose for this. */
export const presentMember = (ctx: Context, user: UserRow): Member => ({
  id: user._id.toString(),
  name: user.displayName ?? null,
  avatarUrl: user.avatarId ? mediaUrl(ctx, user.avatarId, 'avatar') : null,
  staff: hasAccess(user.role, 'staff'),
});

type Someone = Id | null | undefined;

/** Loads these people in one query, and returns a look-up that gives null for a deleted one. */
export async function lookUp<Shown>(
  ids: readonly Someone[],
  present: (user: UserRow) => Shown,
): Promise<(id: Someone) => Shown | null> {
  const users = await findUsers(ids.flatMap((id) => id ?? []));
  const byId = new Map(users.map((user) => [user._id.toString(), present(user)]));
  return (id) => byId.get(String(id)) ?? null;
}

export const membersOf = (
  ctx: Context,
  ids: readonly Someone[],
): Promise<(id: Someone) => Member | null> => lookUp(ids, (user) => presentMember(ctx, user));
