import { authContract } from '@hangil/shared/auth/contract';
import { newPassword } from '@hangil/shared/users/schemas';
import { email, language, says } from '@hangil/shared/validation/fields';
import * as z from 'zod';

const passwords = { password: newPassword, confirmation: z.string() };
const match = (values: { password: string; confirmation: string }): boolean =>
  values.password.normalize('NFC') === values.confirmation.normalize('NFC');
// `when` has it checked even while other fields are wrong, so that every mistake shows at once.
const mismatch = { ...says('passwordMismatch'), path: ['confirmation'], when: () => true };

export const loginForm = authContract['POST /auth/login'].body;
export const forgotPasswordForm = authContract['POST /auth/forgot-password'].body;
const accepted = z.boolean().refine(Boolean, says('acceptTerms'));
export const newPasswordForm = z
  .object({ ...passwords, acceptTerms: z.boolean() })
  .refine(match, mismatch);
export const firstPasswordForm = z
  .object({ ...passwords, acceptTerms: accepted })
  .refine(match, mismatch);

export const registerForm = z
  .object({
    email,
    language,
    ...passwords,
    acceptTerms: accepted,
  })
  .refine(match, mismatch);
export type RegisterValues = z.output<typeof registerForm>;

export const codeForm = z.object({
  // A code copied from a mail app often brings spaces along.
  otp: z
    .string()
    .overwrite((code) => code.replace(/\s/g, ''))
    .pipe(authContract['POST /auth/verify-reset-otp'].body.shape.otp),
});
