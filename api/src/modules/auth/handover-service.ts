import { referenceOf } from '@hangil/shared/auth/constants';
import type { Session } from '@hangil/shared/auth/contract';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { SignedIn } from '../../platform/caller';
import { after } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { sameSecret } from '../../platform/keys';
import { recordChange } from '../audit/service';
import { assertMayManage, findUserByEmail, updateUser } from '../users/service';
import { openSession } from './authentication-service';
import { openAccount } from './open-account';
import { PENDING_FOR, pendingFor } from './pending-registrations';
import { registrationsResource } from './registrations-resource';

/** With the password's hash, so that a new password also ends the ticket. */
const hashOf = (ctx: Context, ticket: string, passwordHash: string): string =>
  ctx.keys.digest('handover', ticket, passwordHash);

/**
 * An admin vouches for the address, but cannot tell whose password is whose. So where several were
 * offered, the applicant names their own by the reference on their screen, which no admin can list.
 */
export function verifyByHand(
  ctx: Context,
  caller: SignedIn,
  id: string,
  reference: string | undefined,
): Promise<{ userId: string }> {
  return inTransaction(async () => {
    const { email, contested } = found(await registrationsResource.find(id, caller, ctx));
    if (contested && !reference) throw fieldError('reference', 'referenceNeeded');
    const [own, ...others] = (await pendingFor(ctx, email)).filter(
      ({ _id }) => !reference || referenceOf(_id) === reference,
    );
    if (!own || others.length > 0) throw fieldError('reference', 'referenceWrong');
    const listed = await findUserByEmail(email);
    if (listed) assertMayManage(caller, listed.role);
    if (listed?.suspendedAt) throw new AppError('suspension_stands');

    const { passwordHash, learningLanguage, interfaceLanguage, consentedAt } = own;
    const user = await openAccount(ctx, {
      email,
      passwordHash,
      learningLanguage,
      interfaceLanguage,
      consentedAt,
      handover: {
        hash: hashOf(ctx, own._id, passwordHash),
        expiresAt: after(ctx.clock.now(), PENDING_FOR),
      },
    });
    const userId = user._id.toString();
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'create',
      resource: 'users',
      recordId: userId,
      after: { email, role: user.role, verifiedByHand: true },
    });
    return { userId };
  });
}

/** Signs in, once, the applicant whose registration an admin verified. */
export async function resumeRegistration(
  ctx: Context,
  { email, ticket, remember }: { email: string; ticket: string; remember?: boolean },
): Promise<Session | null> {
  const user = await inTransaction(async () => {
    const verified = await findUserByEmail(email);
    if (!verified?.handover || verified.handover.expiresAt <= ctx.clock.now()) return null;
    const own = sameSecret(verified.handover.hash, hashOf(ctx, ticket, verified.passwordHash));
    return own ? updateUser(ctx, verified, { handover: null }) : null;
  });
  return user && openSession(ctx, user, remember);
}
