import { AppError } from '../../platform/app-error';
import { after, DAY, MINUTE, secondsBetween } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { Lockout } from './model';

const LONGEST_WAIT_MINUTES = 15;

const keyOf = (ctx: Context, email: string): string => ctx.keys.digest('lockout', email);

export async function clearLockout(ctx: Context, email: string): Promise<void> {
  await Lockout.deleteOne({ _id: keyOf(ctx, email) });
}

/**
 * Counts one try at a password, or refuses it because the account is locked. It is called after
 * the comparison, so guesses sent all at once still learn no more than `allowed` verdicts.
 */
export function countAttempt(
  ctx: Context,
  email: string,
  { right, allowed }: { right: boolean; allowed: number },
): Promise<void> {
  const _id = keyOf(ctx, email);
  return inTransaction(async () => {
    const now = ctx.clock.now();
    const lockout = await Lockout.findOne({ _id, expiresAt: { $gt: now } }).lean();
    if (lockout?.lockedUntil && lockout.lockedUntil > now) {
      const seconds = secondsBetween(now, lockout.lockedUntil);
      throw new AppError('account_locked', {
        values: { minutes: Math.ceil(seconds / 60) },
        retryAfterSeconds: seconds,
      });
    }
    if (right) return clearLockout(ctx, email);

    const failures = (lockout?.failures ?? 0) + 1;
    const minutes =
      failures < allowed ? 0 : Math.min(LONGEST_WAIT_MINUTES, 2 ** (failures - allowed));
    const state = {
      failures,
      lockedUntil: after(now, minutes * MINUTE),
      expiresAt: after(now, DAY),
    };
    await Lockout.updateOne({ _id }, state, { upsert: true });
  });
}
