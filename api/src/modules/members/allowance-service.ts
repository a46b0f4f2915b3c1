import { hasAccess } from '@hangil/shared/users/roles';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import { after, DAY, HOUR, secondsBetween } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { defineModel, REMOVE_WHEN_EXPIRED } from '../../platform/database/model';
import { findUser } from '../users/service';

const NEW_FOR = 3 * DAY;

const EACH_HOUR = {
  post: { fresh: 10, settled: 30 },
  comment: { fresh: 60, settled: 240 },
  picture: { fresh: 20, settled: 80 },
  report: { fresh: 10, settled: 40 },
  like: { fresh: 200, settled: 600 },
  edit: { fresh: 60, settled: 240 },
};

const Tally = defineModel<{ _id: string; count: number; expiresAt: Date }>(
  'allowances',
  { _id: String, count: Number, expiresAt: Date },
  [REMOVE_WHEN_EXPIRED],
);

/** Counts one more of what other people will see, and refuses a member who is suspended or has done too much. */
export async function spend(
  ctx: Context,
  caller: Caller,
  act: keyof typeof EACH_HOUR,
): Promise<void> {
  if (hasAccess(caller.role, 'staff')) return;
  const [{ createdAt, suspendedUntil }, now] = [found(await findUser(caller.id)), ctx.clock.now()];
  if (suspendedUntil && suspendedUntil > now)
    throw new AppError('member_suspended', {
      values: { days: Math.ceil((suspendedUntil.getTime() - now.getTime()) / DAY) },
    });
  const hour = Math.floor(now.getTime() / HOUR);
  const expiresAt = new Date((hour + 1) * HOUR);
  const tally = await Tally.findByIdAndUpdate(
    `${caller.id}:${act}:${hour}`,
    { $inc: { count: 1 }, expiresAt },
    { upsert: true, returnDocument: 'after' },
  ).lean();
  if (found(tally).count > EACH_HOUR[act][now < after(createdAt, NEW_FOR) ? 'fresh' : 'settled']) {
    const retryAfterSeconds = secondsBetween(now, expiresAt);
    throw new AppError('posting_too_fast', {
      retryAfterSeconds,
      values: { minutes: Math.ceil(retryAfterSeconds / 60) },
    });
  }
}
