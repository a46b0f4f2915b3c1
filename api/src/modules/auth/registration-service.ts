import { randomUUID } from 'node:crypto';
import { TERMS_VERSION } from '@hangil/shared/auth/constants';
import type { CodeSent, Session } from '@hangil/shared/auth/contract';
import type { Language } from '@hangil/shared/language/languages';
import { AppError } from '../../platform/app-error';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { hashPassword, matchesHash } from '../../platform/password';
import { grantTrial } from '../billing/service';
import { readSettings } from '../settings/service';
import { createUser, findUserByEmail } from '../users/service';
import { openSession } from './authentication-service';
import { redeemCode, sendCode } from './code-service';
import { Registration, type RegistrationRow } from './model';

interface Applicant {
  email: string;
  ticket?: string;
  password?: string;
  /** The language to learn. */
  language?: Language;
}

const pendingFor = (ctx: Context, email: string): Promise<RegistrationRow[]> =>
  Registration.find({ email, expiresAt: { $gt: ctx.clock.now() } }).lean();

async function withPassword(
  pending: RegistrationRow[],
  password: string,
): Promise<RegistrationRow | undefined> {
  for (const registration of pending) {
    if (await matchesHash(registration.passwordHash, password)) return registration;
  }
  return undefined;
}

/** Whether the address has an account, which is said outright unless the school keeps that private. */
async function isTaken(ctx: Context, email: string): Promise<boolean> {
  if (!(await findUserByEmail(email))) return false;
  if ((await readSettings(ctx)).feature_flags.neutralAuthMessages === true) return true;
  throw new AppError('already_verified');
}

export async function startRegistration(
  ctx: Context,
  {
    email,
    password,
    language,
    acceptTerms,
  }: { email: string; password: string; language: Language; acceptTerms?: true },
  readerLanguage: Language | undefined,
): Promise<CodeSent & { ticket: string }> {
  const pretend = await isTaken(ctx, email);
  const now = ctx.clock.now();
  const same = await withPassword(await pendingFor(ctx, email), password);
  const ticket = same?._id ?? randomUUID();
  const registration = {
    email,
    passwordHash: same?.passwordHash ?? (await hashPassword(password)),
    learningLanguage: language,
    ...(acceptTerms && { consentedAt: now }),
    expiresAt: after(now, DAY),
  };
  const alongside = (): Promise<unknown> =>
    Registration.updateOne({ _id: ticket }, registration, { upsert: true });
  const sent = await sendCode(ctx, {
    purpose: 'registration',
    email,
    language: readerLanguage,
    pretend,
    alongside,
  });
  return { ...sent, ticket };
}

export async function resendRegistrationCode(
  ctx: Context,
  { email, password, language, ticket }: Applicant,
  readerLanguage: Language | undefined,
): Promise<CodeSent> {
  const pretend = await isTaken(ctx, email);
  const pending = await pendingFor(ctx, email);
  const own = ticket ? pending.find(({ _id }) => _id === ticket) : pending[0];
  if (!own) throw new AppError('registration_not_found');
  if (!password)
    return sendCode(ctx, { purpose: 'registration', email, language: readerLanguage, pretend });
  const { delivery, resendInSeconds } = await startRegistration(
    ctx,
    { email, password, language: language ?? own.learningLanguage },
    readerLanguage,
  );
  return { delivery, resendInSeconds };
}

/**
 * A code proves the mailbox, not whose password to take. When several were offered for one
 * address, the applicant must name their own, so that a stranger's is never adopted.
 */
async function ownRegistration(
  pending: RegistrationRow[],
  { ticket, password }: Applicant,
): Promise<RegistrationRow> {
  if (!ticket && !password && pending.length > 1) throw new AppError('registration_contested');
  let own = pending[0];
  if (ticket) own = pending.find(({ _id }) => _id === ticket);
  else if (password) own = await withPassword(pending, password);
  if (!own) throw new AppError('registration_not_found');
  return own;
}

export async function completeRegistration(
  ctx: Context,
  applicant: Applicant & { otp: string },
  interfaceLanguage: Language | undefined,
): Promise<Session> {
  const { email, otp } = applicant;
  const taken = await isTaken(ctx, email);
  const pending = await pendingFor(ctx, email);
  if (pending.length === 0) throw new AppError('registration_not_found');
  if (taken) throw new AppError('invalid_code');

  const user = await redeemCode(ctx, { purpose: 'registration', email, otp }, async () => {
    const { passwordHash, learningLanguage, consentedAt } = await ownRegistration(
      pending,
      applicant,
    );
    const created = await createUser(ctx, {
      email,
      passwordHash,
      role: 'student',
      learningLanguage: applicant.language ?? learningLanguage,
      interfaceLanguage,
      consent: consentedAt && { termsVersion: TERMS_VERSION, at: consentedAt },
    });
    await grantTrial(ctx, created);
    await Registration.deleteMany({ email });
    return created;
  });
  return openSession(ctx, user);
}
