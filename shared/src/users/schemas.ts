import * as z from 'zod';
import { subscription } from '../billing/schemas';
import { type ResourceContract, storedRecord } from '../http/resource';
import { email, id, instant, language, optionalText, says } from '../validation/fields';
import { isAcceptablePassword } from './password';
import { ROLES } from './roles';

const role = z.enum(ROLES);

/** A password as typed to sign in. NFC, because Vietnamese keyboards differ in what they send. */
export const typedPassword = z.string().normalize('NFC').min(1).max(200);
export const newPassword = typedPassword.refine(isAcceptablePassword, says('passwordRules'));

export const currentUser = z.object({
  id,
  email: z.string(),
  /** What to call them: the full name, else the start of the address. */
  name: z.string(),
  fullName: z.string(),
  /** What the public sees. Null until they have chosen one. */
  displayName: z.string().nullable(),
  avatarUrl: z.string().nullable(),
  role,
  learningLanguage: language,
  createdAt: instant,
  subscription: subscription.nullable(),
});
export type CurrentUser = z.output<typeof currentUser>;

export const COUNTRIES = ['VN', 'KR', 'US'] as const;

/** Seen only by the person and by admins. */
export const personalDetails = z.object({
  birthday: z.string().nullable(),
  country: z.enum(COUNTRIES).nullable(),
  phone: z.string(),
  bio: z.string(),
});
export type PersonalDetails = z.output<typeof personalDetails>;

export const userResource = {
  access: 'admin',
  input: z.object({
    email,
    password: newPassword,
    fullName: optionalText(100).refine((name) => name?.length !== 1, says('fullNameLength')),
    role,
    learningLanguage: language.optional(),
  }),
  record: storedRecord.extend(currentUser.shape).extend(personalDetails.shape),
  filter: z.object({ role: role.optional() }),
  sortable: ['email', 'fullName', 'role', 'createdAt'],
} satisfies ResourceContract;
