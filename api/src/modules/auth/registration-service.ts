import { randomUUID } from 'node:crypto';
import type { CodeSent, Session } from '@hangil/shared/auth/contract';
import type { Language } from '@hangil/shared/language/languages';
import { AppError } from '../../platform/app-error';
import { after } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { hashPassword } from '../../platform/password';
import { readSettings } from '../settings/service';
import { findUserByEmail, isInvited } from '../users/service';
import { openSession } from './authentication-service';
import { redeemCode, sendCode } from './code-service';
import { Registration } from './model';
import { openAccount } from './open-account';
import {
  noteRivals,
  ownRegistration,
  PENDING_FOR,
  pendingFor,
  withPassword,
} from './pending-registrations';

interface Form {
  email: string;
  password: string;
  /** The language to learn. */
  language: Language;
  acceptTerms?: true;
}

type Applicant = Partial<Form> & { email: string; ticket?: string };

/** Whether the address has an account, which is said outright unless the school keeps that private. */
async function isTaken(ctx: Context, email: string): Promise<boolean> {
  const user = await findUserByEmail(email);
  if (!user || isInvited(user)) return false;
  if ((await readSettings(ctx)).feature_flags.neutralAuthMessages === true) return true;
  throw new AppError('already_verified');
}

export async function startRegistration(
  ctx: Context,
  { email, password, language, acceptTerms }: Form,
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
    interfaceLanguage: readerLanguage,
    createdAt: same?.createdAt ?? now,
    ...(acceptTerms && { consentedAt: now }),
    expiresAt: after(now, PENDING_FOR),
  };
  const sent = await sendCode(ctx, {
    purpose: 'registration',
    email,
    language: readerLanguage,
    pretend,
    alongside: () => Registration.updateOne({ _id: ticket }, registration, { upsert: true }),
    // Also when it is too soon to send: the owner may then type the code that a stranger caused.
  }).finally(() => noteRivals(ctx, email, ticket));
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
  if (password && !ticket) {
    const form = { email, password, language: language ?? own.learningLanguage };
    const { delivery, resendInSeconds } = await startRegistration(ctx, form, readerLanguage);
    return { delivery, resendInSeconds };
  }
  const renewal = {
    ...(ticket && language && { learningLanguage: language }),
    expiresAt: after(ctx.clock.now(), PENDING_FOR),
  };
  return sendCode(ctx, {
    purpose: 'registration',
    email,
    language: readerLanguage,
    pretend,
    alongside: () => Registration.updateOne({ _id: own._id }, renewal),
  });
}

export async function completeRegistration(
  ctx: Context,
  applicant: Applicant & { otp: string; remember?: boolean },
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
    return openAccount(ctx, {
      email,
      passwordHash,
      learningLanguage: applicant.language ?? learningLanguage,
      interfaceLanguage,
      consentedAt,
    });
  });
  return openSession(ctx, user, applicant.remember);
}
