import * as z from 'zod';
import { endpoint } from '../http/endpoint';
import { FALLBACK_LANGUAGE } from '../language/languages';
import { currentUser, newPassword, typedPassword } from '../users/schemas';
import { email, language, says } from '../validation/fields';
import { CODE_LENGTH } from './constants';

const otp = z
  .string()
  .trim()
  .regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), says('otp'));
/** Names one attempt to register, so that the code completes that attempt and nobody else's. */
const ticket = z.string().max(64);

const token = z.string().max(200);

const session = z.object({ token: z.string(), user: currentUser });
export type Session = z.output<typeof session>;

const codeSent = z.object({
  /** `terminal` while the school has no mail server. */
  delivery: z.enum(['email', 'terminal']),
  resendInSeconds: z.int(),
});
export type CodeSent = z.output<typeof codeSent>;

/** Keeps a student signed in for 30 days, however long they are idle. */
const remember = z.boolean().optional();

const acceptTerms = z.literal(true, says('acceptTerms'));

export const authContract = {
  'POST /auth/login': endpoint({
    summary: 'Sign in. With `remember`, a student stays signed in for 30 days',
    access: 'public',
    sensitive: true,
    openDuringMaintenance: true,
    body: z.object({ email, password: typedPassword, remember }),
    response: session,
  }),
  'POST /auth/logout': endpoint({
    summary: 'End this login',
    access: 'signed-in',
    openDuringMaintenance: true,
    response: z.object({ success: z.literal(true) }),
  }),
  'GET /auth/user-info': endpoint({
    summary: 'The signed-in user',
    access: 'signed-in',
    openDuringMaintenance: true,
    response: currentUser,
  }),
  'POST /auth/send-registration-otp': endpoint({
    summary: 'Start registering and mail a code. `language` is the language to learn',
    access: 'public',
    sensitive: true,
    body: z.object({
      email,
      password: newPassword,
      language: language.default(FALLBACK_LANGUAGE),
      acceptTerms: acceptTerms.optional(),
    }),
    response: codeSent.extend({ ticket }),
  }),
  'POST /auth/resend-registration-otp': endpoint({
    summary: 'Mail another code for a registration, named by its `ticket` or `password`',
    access: 'public',
    sensitive: true,
    body: z.object({
      email,
      password: newPassword.optional(),
      language: language.optional(),
      ticket: ticket.optional(),
    }),
    response: codeSent,
  }),
  'POST /auth/verify-registration-otp': endpoint({
    summary:
      'Finish registering. If several passwords were offered, `ticket` or `password` picks one',
    access: 'public',
    sensitive: true,
    body: z.object({
      email,
      otp,
      remember,
      language: language.optional(),
      ticket: ticket.optional(),
      password: typedPassword.optional(),
    }),
    response: session,
  }),
  'POST /auth/resume-registration': endpoint({
    summary: 'Once an admin has verified this attempt, sign in, once. Until then `session` is null',
    access: 'public',
    body: z.object({ email, ticket, remember }),
    response: z.object({ session: session.nullable() }),
  }),
  'POST /auth/read-invitation': endpoint({
    summary: 'Whom an invitation is for',
    access: 'public',
    body: z.object({ token }),
    response: z.object({ email: z.string(), fullName: z.string(), language }),
  }),
  'POST /auth/accept-invitation': endpoint({
    summary: 'Choose a password, start the trial and sign in. `language` is the language to learn',
    access: 'public',
    sensitive: true,
    body: z.object({
      token,
      password: newPassword,
      remember,
      language: language.optional(),
      acceptTerms,
    }),
    response: session,
  }),
  'POST /auth/forgot-password': endpoint({
    summary: 'Mail a code for resetting a password',
    access: 'public',
    sensitive: true,
    openDuringMaintenance: true,
    body: z.object({ email }),
    response: codeSent,
  }),
  'POST /auth/verify-reset-otp': endpoint({
    summary: 'Trade the mailed code for a token that sets one new password',
    access: 'public',
    sensitive: true,
    openDuringMaintenance: true,
    body: z.object({ email, otp }),
    response: z.object({ resetToken: z.string(), needsConsent: z.boolean() }),
  }),
  'POST /auth/reset-password': endpoint({
    summary: 'Set a new password and end every login',
    access: 'public',
    sensitive: true,
    openDuringMaintenance: true,
    body: z.object({
      resetToken: z.string().max(1000),
      password: newPassword,
      acceptTerms: acceptTerms.optional(),
    }),
    response: z.object({ success: z.literal(true) }),
  }),
};
