import { fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { countAttempt } from './lockout-service';
import { findUser, isPasswordOf, type UserRow } from './service';

/** Guesses count as they do at the login, so a borrowed phone is no way round its limit. */
export async function provenUser(
  ctx: Context,
  caller: Caller,
  [field, password]: [field: string, password: string],
  { max_login_attempts: allowed }: { max_login_attempts: number },
): Promise<UserRow> {
  const user = found(await findUser(caller.id));
  const right = await isPasswordOf(user, password);
  await countAttempt(ctx, user.email, { right, allowed });
  if (!right) throw fieldError(field, 'passwordWrong');
  return user;
}
