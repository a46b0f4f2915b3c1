import * as z from 'zod';
import { REFERENCE_LENGTH } from '../auth/constants';
import { endpoint, idParams } from '../http/endpoint';
import { type ResourceContract, storedRecord } from '../http/resource';
import { progressContract } from '../progress/contract';
import { instant, language, says, text } from '../validation/fields';
import { userResource } from './schemas';

/** One record for each address, however many passwords were offered for it. */
export const registrationResource = {
  access: 'admin',
  input: z.object({}),
  record: storedRecord.extend({
    email: z.string(),
    learningLanguage: language,
    /** Several passwords were offered, so verifying it needs the applicant's reference. */
    contested: z.boolean(),
    expiresAt: instant,
  }),
  filter: z.object({}),
  sortable: ['email', 'createdAt', 'expiresAt'],
  without: ['create', 'update'],
  exportable: true,
} satisfies ResourceContract;

const reference = z
  .string()
  .overwrite((typed) => typed.replace(/[\s-]/g, '').toUpperCase())
  .length(REFERENCE_LENGTH, says('reference'));

const aboutUser = { access: 'admin', params: idParams } as const;

export const usersConsoleContract = {
  'PUT /admin/users/{id}/suspension': endpoint({
    ...aboutUser,
    summary: 'Suspend an account, which ends its logins. Only admins read the reason',
    body: z.object({ reason: text(1, 500) }),
    response: userResource.record,
  }),
  'DELETE /admin/users/{id}/suspension': endpoint({
    ...aboutUser,
    summary: 'Lift a suspension',
    response: userResource.record,
  }),
  'POST /admin/users/{id}/invitation': endpoint({
    ...aboutUser,
    summary: 'A new link for someone who has no password yet. With `send`, it is mailed too',
    body: z.object({ language: language.optional(), send: z.boolean() }),
    response: z.object({ url: z.string(), expiresAt: instant }),
  }),
  'GET /admin/users/{id}/progress': endpoint({
    ...progressContract['GET /progress'],
    ...aboutUser,
    summary: "A learner's streak, what they know and the days on which they studied",
  }),
  'GET /admin/users/{id}/activities': endpoint({
    ...progressContract['GET /progress/activities'],
    ...aboutUser,
    summary: 'The groups and lessons that a learner has worked on, latest first',
  }),
  'GET /admin/users/{id}/tests': endpoint({
    ...progressContract['GET /progress/tests'],
    ...aboutUser,
    summary: "A learner's group tests and exam attempts, latest first",
  }),
  'POST /admin/registrations/{id}/verification': endpoint({
    ...aboutUser,
    summary: 'Make the account as its code would. `reference` picks one of several passwords',
    body: z.object({ reference: reference.optional() }),
    response: z.object({ userId: idParams.shape.id }),
  }),
};
