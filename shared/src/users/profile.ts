import * as z from 'zod';
import { download, endpoint } from '../http/endpoint';
import { id, language, optionalText, says, text } from '../validation/fields';
import { displayName } from './member';
import { COUNTRIES, currentUser, newPassword, personalDetails, typedPassword } from './schemas';

export const BIO_LENGTH = 200;

const fullName = text(1, 1000)
  .refine((name) => name.length >= 2 && name.length <= 100, says('fullNameLength'))
  .refine(
    (name) => /^[\p{L}\p{M} .,'’·()-]*$/u.test(name) && /\p{L}/u.test(name),
    says('fullNameLetters'),
  );

/** A calendar day and not a moment, so that no time zone can shift it. */
const birthday = z
  .string()
  .min(1)
  .pipe(z.iso.date(says('realDate')))
  .refine((day) => day >= '1900', says('realDate'));

const phone = text(1, 100).refine(
  (typed) => /^[\d +().-]{10,15}$/.test(typed) && /(\d.*){7}/.test(typed),
  says('phone'),
);

/** The form needs all of these but the bio. The route takes any part of them. */
export const personalInfo = z.object({
  fullName,
  birthday,
  country: z.enum(COUNTRIES),
  phone,
  bio: optionalText(BIO_LENGTH),
});

const profile = currentUser.extend({
  ...personalDetails.shape,
  /** False for someone who has left the ranking. */
  ranked: z.boolean(),
});
export type Profile = z.output<typeof profile>;

const changes = personalInfo
  .extend({ displayName, learningLanguage: language, avatarId: id.nullable(), ranked: z.boolean() })
  .partial();
export type ProfileChanges = z.output<typeof changes>;

const done = z.object({ success: z.literal(true) });

export const profileContract = {
  'GET /profile': endpoint({
    summary: "The caller's own details",
    access: 'signed-in',
    response: profile,
  }),
  'PUT /profile': endpoint({
    summary: 'Change them. Fields left out stay as they are',
    access: 'signed-in',
    body: changes,
    response: profile,
  }),
  'PUT /profile/password': endpoint({
    summary: 'Change the password, which ends every other login',
    access: 'signed-in',
    sensitive: true,
    body: z.object({ currentPassword: typedPassword, newPassword }),
    response: done,
  }),
  'POST /profile/sign-out': endpoint({
    summary: 'End every login, this one too',
    access: 'signed-in',
    response: done,
  }),
  'GET /profile/export': endpoint({
    summary: 'All that the school holds about the caller, as JSON',
    access: 'signed-in',
    sensitive: true,
    response: download,
  }),
  'POST /profile/deletion': endpoint({
    summary:
      "Delete the caller's account. Their posts stay with no author, and records of payment stay",
    access: 'signed-in',
    sensitive: true,
    body: z.object({ password: typedPassword }),
    response: done,
  }),
};
