import { after, DAY, MINUTE } from '../../platform/clock';
import type { SignedIn } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { Login, User } from './model';
import { gathered, rowById } from '../../platform/database/gathered';

const LONGEST_LOGIN = 30 * DAY;
/** Spares most requests a write. */
const ACTIVITY_STEP = 5 * MINUTE;

const noteActivity = gathered<{ userId: Id | string; time: Date }, void>(async (visits) => {
  await User.bulkWrite(
    visits.map(({ userId, time }) => ({
      updateOne: { filter: { _id: userId }, update: { $max: { lastActiveAt: time } } },
    })),
    // No cached page shows it, so the caches are not told.
    { middleware: false },
  );
  return () => undefined;
});

/** Returns the login's id. */
export async function startLogin(ctx: Context, userId: Id, remembered: boolean): Promise<string> {
  const now = ctx.clock.now();
  const login = await Login.create({
    userId,
    remembered,
    lastUsedAt: now,
    expiresAt: after(now, LONGEST_LOGIN),
  });
  await noteActivity({ userId, time: now });
  return login._id.toString();
}

const noteUse = gathered<{ loginId: string; time: Date }, void>(async (uses) => {
  await Login.bulkWrite(
    uses.map(({ loginId, time }) => ({
      updateOne: { filter: { _id: loginId }, update: { $max: { lastUsedAt: time } } },
    })),
  );
  return () => undefined;
});

const findLogin = rowById(Login);
const findStanding = rowById(User, 'role suspendedAt lastActiveAt');

/** Both rows are read on every request, so a logout or a new role takes effect at once. */
export async function resumeLogin(
  ctx: Context,
  { id, loginId }: Omit<SignedIn, 'role'>,
  idleLimit: number,
): Promise<SignedIn | undefined> {
  const now = ctx.clock.now();
  const [login, user] = await Promise.all([findLogin(loginId), findStanding(id)]);
  if (!login?.userId.equals(id) || !user || user.suspendedAt || login.expiresAt <= now)
    return undefined;

  const idle = now.getTime() - login.lastUsedAt.getTime();
  if (idle > idleLimit && !(login.remembered && user.role === 'student')) {
    // Or a longer limit, set later, would bring it back.
    await endLogin(loginId);
    return undefined;
  }
  if (idle >= Math.min(MINUTE, idleLimit / 10)) await noteUse({ loginId, time: now });
  if (!user.lastActiveAt || after(user.lastActiveAt, ACTIVITY_STEP) <= now)
    await noteActivity({ userId: id, time: now });
  return { id, loginId, role: user.role };
}

/** The idle limit starts only then, so that a long essay or a spell offline ends no exam. */
export const keepLoginUntil = (loginId: string, time: Date): Promise<void> =>
  noteUse({ loginId, time });

export async function endLogin(loginId: string): Promise<void> {
  await Login.deleteOne({ _id: loginId });
}

export async function endLogins(userId: Id, keepLoginId?: string): Promise<void> {
  await Login.deleteMany({ userId, ...(keepLoginId && { _id: { $ne: keepLoginId } }) });
}
