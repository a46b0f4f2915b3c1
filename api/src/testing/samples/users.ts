import { referenceOf } from '@hangil/shared/auth/constants';
import { createUser, NO_PASSWORD } from '../../modules/users/service';
import { newEmail, PASSWORD, type TestApp } from '../test-app';
import { classOf } from './classes';
import { exported, type Maker, readOnly, withId } from './sample';

const someone = (app: TestApp) => app.signIn('student');
const pageOf: Maker = async (app) => ({
  params: { id: (await someone(app)).id },
  query: { page: '1', perPage: '5' },
});

/** An account as a roster leaves it. */
export async function invitee(app: TestApp) {
  const user = await createUser(app.ctx, {
    email: newEmail(),
    role: 'student',
    passwordHash: NO_PASSWORD,
  });
  return { id: user._id.toString(), email: user.email };
}

export async function invitationToken(app: TestApp, id: string) {
  const admin = await app.signIn('admin');
  const { body } = await admin.post(`/admin/users/${id}/invitation`, { send: false }).expect(200);
  return new URL(body.url).hash.slice(1);
}

/** A pending registration, with its id in the console. */
export async function applicant(app: TestApp, email = newEmail(), password = PASSWORD) {
  const form = { email, password, language: 'en', acceptTerms: true };
  const sent = await app.anonymous.post('/auth/send-registration-otp', form).expect(200);
  const admin = await app.signIn('admin');
  const listed = await admin
    .get('/admin/registrations')
    .query({ filter: JSON.stringify({ q: email }) });
  const ticket: string = sent.body.ticket;
  return { id: listed.body[0]?.id as string, email, ticket, reference: referenceOf(ticket) };
}

const aToken = async (app: TestApp) => invitationToken(app, (await invitee(app)).id);
const roster = () => ({
  name: 'class.csv',
  bytes: Buffer.from(`Name,Email\nLê An,${newEmail()}\n`),
});

export const USER_SAMPLES: Record<string, Maker> = {
  'GET /admin/users/export': exported,
  'PUT /admin/users/{id}/suspension': withId(someone, { reason: 'Shares the account' }),
  'DELETE /admin/users/{id}/suspension': withId(someone),
  'POST /admin/users/{id}/invitation': withId(invitee, { language: 'vi', send: true }),
  'GET /admin/users/{id}/progress': withId(someone),
  'GET /admin/users/{id}/activities': pageOf,
  'GET /admin/users/{id}/tests': pageOf,
  ...readOnly('registrations', (app) => applicant(app)),
  'DELETE /admin/registrations/{id}': withId((app) => applicant(app)),
  'POST /admin/registrations/{id}/verification': async (app) => {
    const { id, reference } = await applicant(app);
    return { params: { id }, body: { reference } };
  },
  'POST /auth/resume-registration': () => ({ body: { email: newEmail(), ticket: 'ticket' } }),
  'POST /auth/read-invitation': async (app) => ({ body: { token: await aToken(app) } }),
  'POST /auth/accept-invitation': async (app) => ({
    body: { token: await aToken(app), password: PASSWORD, language: 'ko', acceptTerms: true },
  }),
  'POST /admin/imports/roster': () => ({ file: roster(), body: { dryRun: 'true' } }),
  'POST /admin/classes/{id}/roster': async (app, caller) => ({
    params: { id: (await classOf(app, caller)).id },
    file: roster(),
    body: { dryRun: 'true' },
  }),
};
