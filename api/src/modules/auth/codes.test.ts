import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../platform/clock';
import { applyToRegister, otherThan, resetCodeFor } from '../../testing/factories';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();

const FLOWS = [
  {
    purpose: 'registration',
    start: () => applyToRegister(app),
    again: '/auth/resend-registration-otp',
    check: '/auth/verify-registration-otp',
  },
  {
    purpose: 'reset',
    start: async () => {
      const { email } = await app.signIn('student');
      return { email, otp: await resetCodeFor(app, email) };
    },
    again: '/auth/forgot-password',
    check: '/auth/verify-reset-otp',
  },
];

describe.each(FLOWS)('a $purpose code', ({ start, again, check }) => {
  const tryCode = (email: string, otp: string) => app.anonymous.post(check, { email, otp });
  const askAgain = (email: string) => app.anonymous.post(again, { email });

  test('works once', async () => {
    const { email, otp } = await start();
    await tryCode(email, otp).expect(200);
    expect([400, 409]).toContain((await tryCode(email, otp)).status);
  });

  test('works for ten minutes', async () => {
    const [early, late] = [await start(), await start()];
    app.advance(10 * MINUTE - 1);
    await tryCode(early.email, early.otp).expect(200);
    app.advance(1);
    await tryCode(late.email, late.otp).expect(refusal('invalid_code'));
  });

  test.each([
    [4, 200],
    [5, 400],
    [12, 400],
  ])('after %i wrong guesses sent at once gets %i', async (guesses, status) => {
    const { email, otp } = await start();
    await Promise.all(
      Array.from({ length: guesses }, (_, at) =>
        tryCode(email, otherThan(otp, at + 1)).expect(refusal('invalid_code')),
      ),
    );
    await tryCode(email, otp).expect(status);
  });

  test('is not stored in the clear, even while its mail waits', async () => {
    const { email, otp } = await start();
    app.advance(MINUTE);
    app.mailbox.refusing = true;
    await askAgain(email).expect(200);
    await app.ctx.background.idle();
    app.mailbox.refusing = false;
    const waiting = await app.rows('outbox');
    expect(waiting).toHaveLength(1);
    const stored = JSON.stringify([await app.rows('emailcodes'), waiting]);
    expect(stored).not.toMatch(new RegExp(`\\b${otp}\\b|${email}`));
    await app.erase('outbox');
  });

  test('is sent at most once in 60 seconds, however many ask at once', async () => {
    const { email } = await start();
    app.advance(59 * SECOND);
    await askAgain(email).expect(refusal('code_too_soon')).expect('Retry-After', '1');
    app.advance(SECOND);
    const answers = await Promise.all([askAgain(email), askAgain(email), askAgain(email)]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 429, 429]);
    await app.ctx.background.idle();
    expect(app.mailbox.unreadFor(email)).toHaveLength(1);
  });

  test('survives a resend, and using it spends the newer one too', async () => {
    const { email, otp } = await start();
    app.advance(MINUTE);
    await askAgain(email).expect(200);
    const newer = await app.mailbox.next(email);
    await tryCode(email, otp).expect(200);
    expect([400, 409]).toContain((await tryCode(email, newer.code)).status);
  });
});

test('an address gets at most 20 codes a day', async () => {
  const { email } = await app.signIn('student');
  const ask = () => app.anonymous.post('/auth/forgot-password', { email });
  for (let sent = 0; sent < 20; sent += 1) {
    await ask().expect(200);
    app.advance(MINUTE);
  }
  const wait = DAY - 20 * MINUTE;
  await ask()
    .expect(refusal('too_many_codes'))
    .expect('Retry-After', `${wait / SECOND}`);
  app.advance(wait);
  await ask().expect(200);
});

test('a registration code resets no password', async () => {
  const { email, otp } = await applyToRegister(app);
  const admin = await app.signIn('admin');
  await admin.post('/admin/users', { email, password: 'Given-1234', role: 'teacher' }).expect(201);
  await app.anonymous
    .post('/auth/verify-reset-otp', { email, otp })
    .expect(refusal('invalid_code'));
});
