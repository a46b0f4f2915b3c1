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

/** Someone who has not opened the site for this long is idle. */
export const RECENT_DAYS = 14;

export const userResource = {
  access: 'admin',
  input: z.object({
    email,
    password: newPassword,
    fullName: optionalText(100).refine((name) => name?.length !== 1, says('fullNameLength')),
    role,
    learningLanguage: language.optional(),
  }),
  record: storedRecord.extend(currentUser.shape).extend({
    ...personalDetails.shape,
    lastActiveAt: instant.nullable(),
    suspendedAt: instant.nullable(),
    suspensionReason: z.string(),
    /** For someone from a roster who has no password yet. `expiresAt` is their latest link's. */
    invitation: z
      .object({ language: language.nullable(), expiresAt: instant.nullable() })
      .nullable(),
  }),
  filter: z
    .object({
      role,
      plan: z.enum([...subscription.shape.status.options, 'none']),
      activity: z.enum(['recent', 'idle', 'never', 'invited', 'suspended']),
    })
    .partial(),
  sortable: ['email', 'fullName', 'role', 'lastActiveAt', 'createdAt'],
  exportable: true,
} satisfies ResourceContract;
