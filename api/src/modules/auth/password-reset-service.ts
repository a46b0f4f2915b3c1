import type { CodeSent } from '@hangil/shared/auth/contract';
import type { Language } from '@hangil/shared/language/languages';
import { AppError } from '../../platform/app-error';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { grantTrial } from '../billing/service';
import { readSettings } from '../settings/service';
import {
  assertNotSuspended,
  findUser,
  findUserByEmail,
  isInvited,
  updateUser,
  type UserRow,
} from '../users/service';
import { redeemCode, sendCode } from './code-service';
import { consentAt } from './open-account';
import { readToken, signToken } from './tokens';

/** Changes with the password and the address, which makes a reset token good for one use. */
const fingerprint = (ctx: Context, user: UserRow): string =>
  ctx.keys.digest('reset', user.email, user.passwordHash);

export async function sendResetCode(
  ctx: Context,
  email: string,
  language: Language | undefined,
): Promise<CodeSent> {
  const user = await findUserByEmail(email);
  if (!user && (await readSettings(ctx)).feature_flags.neutralAuthMessages !== true)
    throw new AppError('email_unknown');
  return sendCode(ctx, {
    purpose: 'reset',
    email,
    language: language ?? user?.interfaceLanguage,
    pretend: !user,
  });
}

export function verifyResetCode(
  ctx: Context,
  { email, otp }: { email: string; otp: string },
): Promise<{ resetToken: string; needsConsent: boolean }> {
  return redeemCode(ctx, { purpose: 'reset', email, otp }, async () => {
    const user = await findUserByEmail(email);
    if (!user) throw new AppError('invalid_code');
    assertNotSuspended(user);
    return {
      resetToken: signToken(ctx, 'reset', {
        sub: user._id.toString(),
        jti: fingerprint(ctx, user),
      }),
      needsConsent: isInvited(user),
    };
  });
}

export function resetPassword(
  ctx: Context,
  {
    resetToken,
    password,
    acceptTerms,
  }: { resetToken: string; password: string; acceptTerms?: true },
): Promise<void> {
  const claims = readToken(ctx, 'reset', resetToken);
  return inTransaction(async () => {
    const user = claims && (await findUser(claims.sub));
    if (!user || claims.jti !== fingerprint(ctx, user)) throw new AppError('reset_expired');
    assertNotSuspended(user);
    const consent = acceptTerms && (await consentAt(ctx.clock.now()));
    await updateUser(ctx, user, { password, ...(consent && { consent }) });
    // Someone who lost their invitation comes in this way.
    if (isInvited(user)) await grantTrial(ctx, user);
  });
}
