import { AppError } from '../../platform/app-error';
import { DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { matchesHash } from '../../platform/password';
import { Registration, type RegistrationRow } from './model';

export const PENDING_FOR = DAY;

export const pendingFor = (ctx: Context, email: string): Promise<RegistrationRow[]> =>
  Registration.find({ email, expiresAt: { $gt: ctx.clock.now() } }).lean();

export async function withPassword(
  pending: RegistrationRow[],
  password: string,
): Promise<RegistrationRow | undefined> {
  for (const registration of pending) {
    if (await matchesHash(registration.passwordHash, password)) return registration;
  }
  return undefined;
}

/** Marks the address as contested if it has a registration other than `ticket`. */
export async function noteRivals(ctx: Context, email: string, ticket: string): Promise<void> {
  const pending = await pendingFor(ctx, email);
  if (pending.some(({ _id }) => _id !== ticket))
    await Registration.updateMany({ email }, { contested: true });
}

/**
 * A code proves the mailbox, not whose password to take. When several were offered for one
 * address, the applicant must name their own, so that a stranger's is never adopted.
 */
export async function ownRegistration(
  pending: RegistrationRow[],
  { ticket, password }: { ticket?: string; password?: string },
): Promise<RegistrationRow> {
  let own = pending[0];
  if (ticket) own = pending.find(({ _id }) => _id === ticket);
  else if (password) own = await withPassword(pending, password);
  else if (pending.length > 1 || own?.contested) throw new AppError('registration_contested');
  if (!own) throw new AppError('registration_not_found');
  return own;
}
