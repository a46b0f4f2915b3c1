import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MINUTE } from '../../platform/clock';
import { resetTokenFor } from '../../testing/factories';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp();
const NEW_PASSWORD = 'Another-horse2';

const reset = (resetToken: string, password = NEW_PASSWORD) =>
  app.anonymous.post('/auth/reset-password', { resetToken, password });
const logIn = (email: string, password: string) =>
  app.anonymous.post('/auth/login', { email, password });
const forgot = (email: string) => app.anonymous.post('/auth/forgot-password', { email });

test('a reset stays open during a lockout, lifts it, and ends every login', async () => {
  const user = await app.signIn('student');
  for (let count = 0; count < 5; count += 1) await logIn(user.email, 'wrong');
  await logIn(user.email, PASSWORD).expect(refusal('account_locked'));

  await reset(await resetTokenFor(app, user.email)).expect(200);
  await user.get('/auth/user-info').expect(401);
  await logIn(user.email, PASSWORD).expect(refusal('invalid_credentials'));
  await logIn(user.email, NEW_PASSWORD).expect(200);
});

test('a reset token sets one password, and a weak one does not spend it', async () => {
  const token = await resetTokenFor(app, (await app.signIn('student')).email);
  await reset(token, 'weak').expect(refusal('validation_failed'));
  const answers = await Promise.all([reset(token), reset(token), reset(token)]);
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  await reset(token).expect(refusal('reset_expired'));
});

test('a reset token ends after ten minutes, or when the address changes', async () => {
  const [moved, slow] = [await app.signIn('student'), await app.signIn('student')];
  const tokens = [await resetTokenFor(app, moved.email), await resetTokenFor(app, slow.email)];
  const admin = await app.signIn('admin');
  await admin.put(`/admin/users/${moved.id}`, { email: newEmail() }).expect(200);
  await reset(tokens[0]).expect(refusal('reset_expired'));
  app.advance(10 * MINUTE);
  await reset(tokens[1]).expect(refusal('reset_expired'));
});

test('a reset token is no login, and a login is no reset token', async () => {
  const user = await app.signIn('student');
  await app
    .client(await resetTokenFor(app, user.email))
    .get('/auth/user-info')
    .expect(401);
  await reset(user.token).expect(refusal('reset_expired'));
});

test('an unknown address is told so', async () => {
  await forgot(newEmail()).expect(refusal('email_unknown'));
});

describe('with neutralAuthMessages', () => {
  beforeAll(() => app.setting('feature_flags', { neutralAuthMessages: true }));
  afterAll(() => app.setting('feature_flags', {}));

  async function answersTo(email: string, paths: string[]) {
    const answers = [];
    for (const path of paths) {
      const form = { email, password: NEW_PASSWORD, otp: '000000' };
      const { status, body } = await app.anonymous.post(`/auth/${path}`, form);
      answers.push({ status, ...body, ticket: typeof body.ticket });
    }
    await app.ctx.background.idle();
    return answers;
  }

  test('resetting reads the same with or without an account, and only an account gets mail', async () => {
    const [known, unknown] = [(await app.signIn('student')).email, newEmail()];
    const paths = ['forgot-password', 'forgot-password', 'verify-reset-otp'];
    const answers = await answersTo(known, paths);
    expect(answers.map(({ status }) => status)).toEqual([200, 429, 400]);
    expect(await answersTo(unknown, paths)).toEqual(answers);
    expect([known, unknown].map((to) => app.mailbox.unreadFor(to).length)).toEqual([1, 0]);
  });

  test('registering reads the same too, and leaves an account as it was', async () => {
    const [known, unknown] = [(await app.signIn('student')).email, newEmail()];
    const paths = ['verify', 'resend', 'send', 'resend', 'verify'].map(
      (step) => `${step}-registration-otp`,
    );
    const answers = await answersTo(known, paths);
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 200, 429, 400]);
    expect(await answersTo(unknown, paths)).toEqual(answers);
    expect([known, unknown].map((to) => app.mailbox.unreadFor(to).length)).toEqual([0, 1]);
    await logIn(known, PASSWORD).expect(200);
  });
});
