import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../platform/clock';
import { applyToRegister } from '../../testing/factories';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp();
const STRANGERS = 'Strangers-choice9';

const send = (body: object) => app.anonymous.post('/auth/send-registration-otp', body);
const resend = (body: object) => app.anonymous.post('/auth/resend-registration-otp', body);
const verify = (body: object) => app.anonymous.post('/auth/verify-registration-otp', body);
const logIn = (email: string, password: string) =>
  app.anonymous.post('/auth/login', { email, password });

test('the mailed code makes a signed-in student with consent and a week of their language', async () => {
  const { email, otp } = await applyToRegister(app, { language: 'en', acceptTerms: true });
  await logIn(email, PASSWORD).expect(refusal('invalid_credentials'));

  const { body } = await verify({ email: ` ${email.toUpperCase()}`, otp, role: 'admin' }).expect(
    200,
  );
  const endsAt = new Date(app.now().getTime() + 7 * DAY).toISOString();
  expect(body.user).toMatchObject({ email, role: 'student', learningLanguage: 'en' });
  expect(body.user.subscription).toEqual({ status: 'trial', languages: ['en'], endsAt });
  await app.client(body.token).get('/auth/user-info').expect(200, body.user);

  const [stored] = await app.rows('users', { email });
  expect(stored.consent).toEqual({ termsVersion: '2024-12-15', at: app.now() });
  expect(stored.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(await app.rows('registrations', { email })).toEqual([]);
});

test('consent that was not given is not recorded, and a refusal stops the form', async () => {
  const application = await applyToRegister(app);
  await verify(application).expect(200);
  expect((await app.rows('users', { email: application.email }))[0].consent).toBeUndefined();
  await send({ email: newEmail(), password: PASSWORD, acceptTerms: false }).expect(400);
});

test('a weak password and a bad address are each named', async () => {
  const { body } = await send({ email: 'nobody', password: 'password' }).expect(400);
  expect(body.errors).toEqual({
    email: 'Invalid email',
    password: 'Please meet all password requirements',
  });
});

test('an address with an account, or with no registration, is told so', async () => {
  const { email } = await app.signIn('student');
  await send({ email, password: PASSWORD }).expect(refusal('already_verified'));
  await resend({ email }).expect(refusal('already_verified'));
  await verify({ email, otp: '123456' }).expect(refusal('already_verified'));
  await resend({ email: newEmail() }).expect(refusal('registration_not_found'));
  await verify({ email: newEmail(), otp: '123456' }).expect(refusal('registration_not_found'));
});

test('deleting the account and registering again gives no second trial', async () => {
  const first = await applyToRegister(app);
  const { body } = await verify(first).expect(200);
  await (await app.signIn('admin')).delete(`/admin/users/${body.user.id}`).expect(200);
  expect(JSON.stringify(await app.rows('trialclaims'))).not.toContain('example.com');

  app.advance(MINUTE);
  const again = await verify(await applyToRegister(app, { email: first.email })).expect(200);
  expect(again.body.user.subscription).toBeNull();
});

test('the right code sent many times at once makes one account and one trial', async () => {
  const application = await applyToRegister(app);
  const periods = (await app.rows('periods')).length;
  const answers = await Promise.all(Array.from({ length: 5 }, () => verify(application)));
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  expect(answers.filter(({ serverError }) => serverError)).toEqual([]);
  expect(await app.rows('periods')).toHaveLength(periods + 1);
});

test('going back to the form with the same password keeps the ticket', async () => {
  const first = await applyToRegister(app);
  app.advance(MINUTE);
  const { email, otp, ticket } = await applyToRegister(app, { email: first.email, language: 'en' });
  expect(ticket).toBe(first.ticket);
  expect((await verify({ email, otp }).expect(200)).body.user.learningLanguage).toBe('en');
});

test('a registration lasts a day from its latest code', async () => {
  const [renewed, left] = [await applyToRegister(app), await applyToRegister(app)];
  app.advance(DAY - MINUTE);
  await resend({ email: renewed.email, ticket: renewed.ticket }).expect(200);
  app.advance(2 * MINUTE);
  await verify({ ...renewed, otp: (await app.mailbox.next(renewed.email)).code }).expect(200);
  await resend({ email: left.email }).expect(refusal('registration_not_found'));
});

describe('when a stranger registers the same address', () => {
  test.each([
    ['before', 'ticket'],
    ['after', 'ticket'],
    ['before', 'password'],
    ['after', 'password'],
  ])('%s the owner, the owner keeps their password by its %s', async (when, proof) => {
    const email = newEmail();
    const intrude = () => applyToRegister(app, { email, password: STRANGERS });
    if (when === 'before') await intrude();
    app.advance(MINUTE);
    const { otp, ticket } = await applyToRegister(app, { email });
    app.advance(MINUTE);
    if (when === 'after') await intrude();

    await verify({ email, otp }).expect(refusal('registration_contested'));
    await verify({ email, otp, ticket: 'made-up' }).expect(refusal('registration_not_found'));
    await verify({ email, otp, [proof]: proof === 'ticket' ? ticket : PASSWORD }).expect(200);
    await logIn(email, PASSWORD).expect(200);
    await logIn(email, STRANGERS).expect(refusal('invalid_credentials'));
  });

  test("seconds before the owner, the stranger's code does not adopt their password", async () => {
    const { email, otp } = await applyToRegister(app, { password: STRANGERS });
    await send({ email, password: PASSWORD }).expect(refusal('code_too_soon'));
    await verify({ email, otp }).expect(refusal('registration_contested'));
  });

  test("and outlasts the owner's registration, theirs is still not adopted", async () => {
    const { email } = await applyToRegister(app);
    app.advance(DAY - MINUTE);
    const { otp } = await applyToRegister(app, { email, password: STRANGERS });
    app.advance(2 * MINUTE);
    await verify({ email, otp }).expect(refusal('registration_contested'));
  });

  test('by resending with a password, that one is not adopted', async () => {
    const { email, ticket } = await applyToRegister(app);
    app.advance(HOUR);
    await resend({ email, password: STRANGERS }).expect(200);
    const { code: otp } = await app.mailbox.next(email);
    await verify({ email, otp }).expect(refusal('registration_contested'));
    await verify({ email, otp, ticket }).expect(200);
    await logIn(email, PASSWORD).expect(200);
  });
});

test.each([
  [true, 200],
  [undefined, 401],
])('one who registers with remember %s is answered %i the next day', async (remember, status) => {
  const { token } = (await verify({ ...(await applyToRegister(app)), remember }).expect(200)).body;
  app.advance(DAY);
  await app.client(token).get('/auth/user-info').expect(status);
});
