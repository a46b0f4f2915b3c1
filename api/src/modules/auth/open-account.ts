import type { Context } from '../../platform/context';
import { grantTrial } from '../billing/service';
import { termsVersion } from '../legal/service';
import {
  assertNotSuspended,
  createUser,
  findUserByEmail,
  isInvited,
  updateUser,
  type UserRow,
} from '../users/service';
import { Registration } from './model';

type Applicant = Pick<UserRow, 'email' | 'passwordHash' | 'learningLanguage'> &
  Pick<UserRow, 'interfaceLanguage' | 'handover'> & { consentedAt?: Date };

export const consentAt = async (at: Date): Promise<UserRow['consent']> => ({
  termsVersion: await termsVersion(),
  at,
});

/**
 * What a code, an invitation and an admin's word all end in: an account with a password and the
 * trial. One that a roster made is taken over. Call it in a transaction.
 */
export async function openAccount(
  ctx: Context,
  { consentedAt, ...applicant }: Applicant,
): Promise<UserRow> {
  const details = {
    ...applicant,
    consent: consentedAt && (await consentAt(consentedAt)),
  };
  const listed = await findUserByEmail(applicant.email);
  if (listed) assertNotSuspended(listed);
  const user =
    listed && isInvited(listed)
      ? await updateUser(ctx, listed, { ...details, invitations: [] })
      : await createUser(ctx, { ...details, role: 'student' });
  await grantTrial(ctx, user);
  await Registration.deleteMany({ email: user.email });
  return user;
}
