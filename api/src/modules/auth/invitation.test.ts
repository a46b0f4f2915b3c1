import { expect, test } from 'vitest';
import { DAY } from '../../platform/clock';
import { applyToRegister, resetTokenFor } from '../../testing/factories';
import { invitationToken, invitee } from '../../testing/samples/users';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp();
const accept = (token: string, fields = {}) =>
  app.anonymous.post('/auth/accept-invitation', {
    token,
    password: PASSWORD,
    acceptTerms: true,
    ...fields,
  });

async function invited() {
  const user = await invitee(app);
  return { ...user, token: await invitationToken(app, user.id) };
}

test('a link is stored hashed, needs the terms, starts the trial when accepted, and works once', async () => {
  const { id, email, token } = await invited();
  const second = await invitationToken(app, id);
  expect(JSON.stringify([await app.rows('users'), await app.rows('auditentries')])).not.toContain(
    token.slice(25),
  );
  await app.anonymous
    .post('/auth/login', { email, password: PASSWORD })
    .expect(refusal('invalid_credentials'));
  await accept(token, { acceptTerms: undefined }).expect(refusal('validation_failed'));
  await accept(token.slice(0, -1)).expect(refusal('invitation_invalid'));

  app.advance(13 * DAY);
  const answers = await Promise.all([token, token].map((one) => accept(one, { language: 'en' })));
  const [{ body }, ...others] = answers.filter(({ ok }) => ok);
  expect(others).toEqual([]);
  expect(body.user.subscription).toEqual({
    status: 'trial',
    languages: ['en'],
    endsAt: new Date(app.now().getTime() + 7 * DAY).toISOString(),
  });
  await app.client(body.token).get('/profile').expect(200);
  expect(await app.rows('users', { email })).toMatchObject([{ consent: { at: app.now() } }]);
  await accept(second).expect(refusal('invitation_invalid'));
  await (
    await app.signIn('admin')
  )
    .post(`/admin/users/${id}/invitation`, { send: false })
    .expect(refusal('invitation_needless'));
});

test('a link expires, and another can be mailed in another language', async () => {
  const { id, email, token } = await invited();
  app.advance(14 * DAY);
  await accept(token).expect(refusal('invitation_expired'));
  const admin = await app.signIn('admin');
  const { body } = await admin.post(`/admin/users/${id}/invitation`, {
    send: true,
    language: 'ko',
  });
  expect((await app.mailbox.next(email)).text).toContain(`비밀번호 정하기: ${body.url}`);
  await accept(new URL(body.url).hash.slice(1)).expect(200);
});

test.each([
  ['address', () => ({ email: newEmail() })],
  ['password', () => ({ password: 'Other-horse2' })],
  ['role', () => ({ role: 'admin' })],
])('a new %s ends the links', async (_, change) => {
  const { id, token } = await invited();
  await (await app.signIn('superAdmin')).put(`/admin/users/${id}`, change()).expect(200);
  await accept(token).expect(refusal('invitation_invalid'));
});

test("an admin gets no link to an admin's account, and a suspended one does not open", async () => {
  const [promoted, suspended] = [await invited(), await invited()];
  const [admin, owner] = [await app.signIn('admin'), await app.signIn('superAdmin')];
  await owner.put(`/admin/users/${promoted.id}`, { role: 'superAdmin' }).expect(200);
  await admin
    .post(`/admin/users/${promoted.id}/invitation`, { send: false })
    .expect(refusal('super_admin_only'));
  await applyToRegister(app, { email: promoted.email });
  const [{ id }] = (await admin.get('/admin/registrations')).body;
  await admin
    .post(`/admin/registrations/${id}/verification`, {})
    .expect(refusal('super_admin_only'));

  await admin.put(`/admin/users/${suspended.id}/suspension`, { reason: 'Left' });
  await accept(suspended.token).expect(refusal('account_suspended'));
});

test('someone who lost the link registers or resets, and has the same account and a trial', async () => {
  const [registers, resets] = [await invited(), await invited()];
  const { email } = registers;
  await app.anonymous
    .post('/auth/send-registration-otp', { email, password: PASSWORD })
    .expect(200);
  const { code: otp } = await app.mailbox.next(email);
  await app.anonymous.post('/auth/verify-registration-otp', { email, otp }).expect(200);
  const resetToken = await resetTokenFor(app, resets.email);
  await app.anonymous.post('/auth/reset-password', { resetToken, password: PASSWORD }).expect(200);
  for (const one of [registers, resets]) {
    const { body } = await app.anonymous.post('/auth/login', {
      email: one.email,
      password: PASSWORD,
    });
    expect(body.user).toMatchObject({ id: one.id, subscription: { status: 'trial' } });
    await accept(one.token).expect(refusal('invitation_invalid'));
  }
});

test.each([true, undefined])(
  'an invitee who resets is asked to accept the terms, and acceptTerms %s is what is recorded',
  async (acceptTerms) => {
    const { email } = await invited();
    async function reset(fields: object) {
      await app.anonymous.post('/auth/forgot-password', { email }).expect(200);
      const { code: otp } = await app.mailbox.next(email);
      const { body } = await app.anonymous.post('/auth/verify-reset-otp', { email, otp });
      await app.anonymous
        .post('/auth/reset-password', {
          resetToken: body.resetToken,
          password: PASSWORD,
          ...fields,
        })
        .expect(200);
      return [body.needsConsent, (await app.rows('users', { email }))[0].consent];
    }
    const consent = acceptTerms && { termsVersion: '2024-12-15', at: app.now() };
    expect(await reset({ acceptTerms })).toEqual([true, consent]);
    app.advance(DAY);
    expect(await reset({})).toEqual([false, consent]);
  },
);

test('a plan that was granted before the invitation is accepted has no trial laid over it', async () => {
  const [{ id: userId, token }, admin] = [await invited(), await app.signIn('admin')];
  const form = {
    name: 'Month',
    description: 'Thirty days of study',
    type: 'monthly',
    durationDays: 30,
    price: 100_000,
  };
  const packageId = (await admin.post('/admin/packages', form)).body.id;
  await admin
    .post('/admin/user-subscriptions', { userId, packageId, languages: ['ko'] })
    .expect(201);
  const { body } = await accept(token, { language: 'en' }).expect(200);
  expect(body.user.subscription).toMatchObject({ status: 'active', languages: ['ko'] });
});

test.each([
  [true, 200],
  [undefined, 401],
])('one who accepts with remember %s is answered %i the next day', async (remember, status) => {
  const { token } = (await accept((await invited()).token, { remember }).expect(200)).body;
  app.advance(DAY);
  await app.client(token).get('/auth/user-info').expect(status);
});
