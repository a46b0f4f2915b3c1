import type { CodeSent } from '@hangil/shared/auth/contract';
import { language } from '@hangil/shared/validation/fields';
import * as z from 'zod';
import { forget, readJson, writeJson } from '../../lib/storage';

const KEPT_FOR_MS = 60 * 60 * 1000;

const awaitedCode = z.object({
  email: z.string(),
  delivery: z.enum(['email', 'terminal']),
  /** When another code may be asked for, in milliseconds. */
  resendAt: z.number(),
  ticket: z.string().optional(),
  language: language.optional(),
});
export type AwaitedCode = z.output<typeof awaitedCode>;

// In local storage, because a cheap phone closes the tab while its owner is in the mail app.
type Purpose = 'registration' | 'reset';
const keyOf = (purpose: Purpose): string => `awaitedCode:${purpose}`;

export function awaitCode(
  purpose: Purpose,
  { delivery, resendInSeconds }: CodeSent,
  applicant: Pick<AwaitedCode, 'email' | 'ticket' | 'language'>,
): AwaitedCode {
  const awaited = { ...applicant, delivery, resendAt: Date.now() + resendInSeconds * 1000 };
  writeJson(keyOf(purpose), awaited);
  return awaited;
}

export function codeAwaited(purpose: Purpose): AwaitedCode | undefined {
  const { data } = awaitedCode.safeParse(readJson(keyOf(purpose)));
  return data && Date.now() < data.resendAt + KEPT_FOR_MS ? data : undefined;
}

export const stopAwaiting = (purpose: Purpose): void => forget(keyOf(purpose));
