import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { findUser, updateUser } from '../users/service';

/** Bars a student from posting, or with no days lifts that. */
export function suspendMember(
  ctx: Context,
  caller: Caller,
  id: string,
  { days, reason }: { days: number; reason?: string },
): Promise<{ suspendedUntil: string | null }> {
  return inTransaction(async () => {
    const user = found(await findUser(id));
    if (user.role !== 'student') throw new AppError('forbidden');
    const suspendedUntil = days > 0 ? after(ctx.clock.now(), days * DAY) : null;
    await updateUser(ctx, user, { suspendedUntil });
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'users',
      recordId: id,
      before: { suspendedUntil: user.suspendedUntil },
      after: { suspendedUntil, reason },
    });
    return { suspendedUntil: suspendedUntil?.toISOString() ?? null };
  });
}
