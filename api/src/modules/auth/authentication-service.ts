import type { Session } from '@hangil/shared/auth/contract';
import type { Language } from '@hangil/shared/language/languages';
import { AppError } from '../../platform/app-error';
import type { SignedIn } from '../../platform/caller';
import { SECOND } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { presentAccount } from '../billing/account-service';
import { readSettings } from '../settings/service';
import { countAttempt } from '../users/lockout-service';
import { endLogin, resumeLogin, startLogin } from '../users/login-service';
import {
  assertNotSuspended,
  findUser,
  findUserByEmail,
  isPasswordOf,
  updateUser,
  type UserRow,
} from '../users/service';
import { readToken, signToken } from './tokens';

export async function openSession(ctx: Context, user: UserRow, remember = false): Promise<Session> {
  assertNotSuspended(user);
  const loginId = await startLogin(ctx, user._id, remember);
  // The password may have been changed, and every login ended, while the old one was compared.
  const current = await findUser(user._id.toString());
  if (current?.passwordHash !== user.passwordHash || current.suspendedAt) {
    await endLogin(loginId);
    throw new AppError(current?.suspendedAt ? 'account_suspended' : 'invalid_credentials');
  }
  const token = signToken(ctx, 'login', { sub: user._id.toString(), jti: loginId });
  return { token, user: await presentAccount(ctx, user) };
}

export async function logIn(
  ctx: Context,
  { email, password, remember }: { email: string; password: string; remember?: boolean },
  interfaceLanguage: Language | undefined,
): Promise<Session> {
  const user = await findUserByEmail(email);
  const right = await isPasswordOf(user, password);
  await countAttempt(ctx, email, { right, allowed: (await readSettings(ctx)).max_login_attempts });
  if (!user || !right) throw new AppError('invalid_credentials');
  if (interfaceLanguage && interfaceLanguage !== user.interfaceLanguage)
    await updateUser(ctx, user, { interfaceLanguage });
  return openSession(ctx, user, remember);
}

export function claimant(ctx: Context, token: string): Omit<SignedIn, 'role'> | undefined {
  const claims = readToken(ctx, 'login', token);
  return claims && { id: claims.sub, loginId: claims.jti };
}

export async function authenticate(
  ctx: Context,
  claim: Omit<SignedIn, 'role'>,
): Promise<SignedIn | undefined> {
  return resumeLogin(ctx, claim, (await readSettings(ctx)).session_timeout * SECOND);
}
