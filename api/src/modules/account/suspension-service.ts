import type { RecordOf } from '@hangil/shared/resources';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { assertMayManage, findUser, updateUser } from '../users/service';
import { presentUsers } from './user-list';

/** Suspends for this reason, or lifts the suspension if there is none. */
export function setSuspension(
  ctx: Context,
  caller: Caller,
  id: string,
  reason: string | null,
): Promise<RecordOf<'users'>> {
  return inTransaction(async () => {
    const user = found(await findUser(id));
    if (id === caller.id) throw new AppError('own_suspension');
    assertMayManage(caller, user.role);
    const changed = await updateUser(ctx, user, {
      suspendedAt: reason === null ? null : (user.suspendedAt ?? ctx.clock.now()),
      suspensionReason: reason ?? '',
    });
    const [before, after] = await presentUsers(ctx, [user, changed]);
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'users',
      recordId: id,
      before,
      after,
    });
    return found(after);
  });
}
