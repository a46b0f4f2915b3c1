import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { jobs } from '../../jobs';
import { runDueJobs } from '../../modules/jobs/service';
import { newEmail, PASSWORD, testApp } from '../../testing/test-app';
import { after, HOUR, MINUTE, SECOND } from '../clock';
import { inTransaction } from '../database/transaction';
import { deliverMail, queueMail } from './outbox';

const app = testApp({ LOG_LEVEL: 'silent', MAIL_FROM: 'hello@school.example' });
afterEach(async () => {
  await app.ctx.background.idle();
  await app.erase('outbox');
  await app.erase('settings');
  app.advance(SECOND);
  app.mailbox.refusing = false;
  app.ctx.config.smtpUrl = app.mailbox.url;
});

const register = (email: string) =>
  app.anonymous.post('/auth/send-registration-otp', { email, password: PASSWORD, language: 'ko' });
const letterTo = (to: string) => ({ to, senderName: 'S', subject: 'S', text: 'T', html: 'H' });

describe('a code', () => {
  test.each([
    ['vi', /Mã xác thực/i, /10 phút/],
    ['en', /Your Hangil verification code/, /10 minutes/],
    ['ko', /인증/, /10분/],
    ['fr', /Mã xác thực/i, /10 phút/],
  ])('for a reader of %s is in their language, else the default', async (tag, subject, text) => {
    const email = newEmail();
    const { body } = await register(email).set('Accept-Language', tag).expect(200);
    const mail = await app.mailbox.next(email);
    expect(body).toMatchObject({ delivery: 'email', resendInSeconds: 60 });
    expect(mail.subject).toMatch(subject);
    expect(mail.text).toMatch(text);
    expect(mail.html).toContain(mail.code);
  });

  test('for a reset falls back on the language that its owner last logged in with', async () => {
    const { email } = await app.signIn('student');
    await app.anonymous
      .post('/auth/login', { email, password: PASSWORD })
      .set('Accept-Language', 'en');
    await app.anonymous.post('/auth/forgot-password', { email }).expect(200);
    expect((await app.mailbox.next(email)).subject).toBe('Reset your Hangil password');
  });

  test("carries the school's name as text, in the headers and the page", async () => {
    await app.setting('contact_info', { systemName: '<b>Hàn</b>\r\nBcc: spy@example.com' });
    const email = newEmail();
    await register(email).set('Accept-Language', 'en').expect(200);
    const { subject, from, html } = await app.mailbox.next(email);
    expect(subject).toMatch(/^Your <b>Hàn<\/b>\s+Bcc: spy@example.com verification code$/);
    expect(from.address).toBe('hello@school.example');
    expect(html).toContain('&lt;b&gt;Hàn&lt;/b&gt;');
  });

  test('is printed and saved privately when there is no mail server', async () => {
    app.ctx.config.smtpUrl = undefined;
    const email = newEmail();
    expect((await register(email).expect(200)).body.delivery).toBe('terminal');
    await app.ctx.background.idle();
    const [otp] = app.printed.at(-1).match(/^\d{6}$/m);
    await app.anonymous.post('/auth/verify-registration-otp', { email, otp }).expect(200);

    const directory = path.join(app.ctx.config.dataDir, 'mail');
    const file = path.join(directory, (await readdir(directory))[0]);
    expect(await readFile(file, 'utf8')).toContain(otp);
    expect((await stat(file)).mode & 0o777).toBe(0o600);
  });

  test('that the mail server turned away is sent by the job, and still works', async () => {
    const email = newEmail();
    app.mailbox.refusing = true;
    await register(email).expect(200);
    await app.ctx.background.idle();
    app.mailbox.refusing = false;
    app.advance(MINUTE);
    await runDueJobs(app.ctx, jobs, 'UTC');
    const { code: otp } = await app.mailbox.next(email);
    await app.anonymous.post('/auth/verify-registration-otp', { email, otp }).expect(200);
  });
});

describe('the outbox', () => {
  test('waits longer after each failure, and gives up when the mail is of no use', async () => {
    app.mailbox.refusing = true;
    await queueMail(app.ctx, letterTo(newEmail()), 3 * MINUTE);
    for (const wait of [30 * SECOND, MINUTE, 2 * MINUTE]) {
      expect(await deliverMail(app.ctx)).toEqual({ sent: 0, failed: 1 });
      app.advance(wait - 1);
      expect(await deliverMail(app.ctx)).toEqual({ sent: 0, failed: 0 });
      app.advance(1);
    }
    expect(await deliverMail(app.ctx)).toEqual({ sent: 0, failed: 0 });
    expect((await app.rows('outbox'))[0].lastError).toContain('Try later');
  });

  test('does not try a message that expired while another was failing', async () => {
    app.mailbox.refusing = true;
    await queueMail(app.ctx, letterTo(newEmail()), HOUR);
    app.advance(SECOND);
    await queueMail(app.ctx, letterTo(newEmail()), MINUTE);
    let slow = false;
    const clock = { now: () => after(app.now(), slow ? 5 * MINUTE : 0) };
    const delivery = deliverMail({ ...app.ctx, clock });
    slow = true;
    expect(await delivery).toEqual({ sent: 0, failed: 1 });
  });

  test('sends each message once, however many deliver at once', async () => {
    const to = newEmail();
    for (let count = 0; count < 4; count += 1) await queueMail(app.ctx, letterTo(to));
    await Promise.all([deliverMail(app.ctx), deliverMail(app.ctx), deliverMail(app.ctx)]);
    expect(app.mailbox.unreadFor(to)).toHaveLength(4);
    expect(await app.rows('outbox')).toEqual([]);
  });

  test('forgets the mail of a change that was undone', async () => {
    const undone = inTransaction(async () => {
      await queueMail(app.ctx, letterTo(newEmail()));
      throw new Error('undone');
    });
    await expect(undone).rejects.toThrow('undone');
    expect(await app.rows('outbox')).toEqual([]);
  });
});
