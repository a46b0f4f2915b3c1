import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE } from '../../platform/clock';
import { deliverMail, queueMail } from '../../platform/mail/outbox';
import { openMailbox } from '../../testing/mailbox';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp({ LOG_LEVEL: 'silent', MAIL_FROM: 'environment@school.example' });
const SECRET = 'MAIL-SECRET';
let owner, own, smtp;

const refuse = (text: string) => Object.assign(new Error(text), { responseCode: 550 });
beforeAll(async () => {
  own = await openMailbox({
    authOptional: false,
    onAuth: ({ username, password }, _, done) =>
      password === SECRET ? done(null, { user: username }) : done(new Error(`Not ${password}`)),
    onMailFrom: ({ address }, _, done) =>
      done(address.startsWith('forged') ? refuse('Not yours') : undefined),
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('nobody') ? refuse('No such user') : undefined),
  });
  smtp = { host: '127.0.0.1', port: own.port, security: 'none', user: 'office@school.example' };
});
afterAll(() => own.close());
beforeEach(async () => {
  await app.ctx.background.idle();
  for (const name of ['settings', 'outbox', 'mailhealth']) await app.erase(name);
  app.advance(HOUR);
  app.ctx.config.smtpUrl = app.mailbox.url;
  own.refusing = false;
  owner = await app.signIn('superAdmin');
});

const save = (changes: object) =>
  owner.put('/admin/settings/smtp', { value: { ...smtp, ...changes } });
const tryMail = async (to = newEmail()) =>
  (await owner.post('/system-settings/test-mail', { to }).expect(200)).body;
const status = async () => (await owner.get('/system-settings/mail')).body;
const register = (email: string) =>
  app.anonymous.post('/auth/send-registration-otp', { email, password: PASSWORD, language: 'ko' });
async function deliver(to: string, usefulFor?: number) {
  await queueMail(app.ctx, { to, senderName: 'S', subject: 'S', text: 'T', html: 'H' }, usefulFor);
  await deliverMail(app.ctx);
}

test('the settings win over SMTP_URL and MAIL_FROM, until the host is cleared', async () => {
  const [first, second] = [newEmail(), newEmail()];
  await save({ password: SECRET }).expect(200);
  await register(first).expect(200);
  expect((await own.next(first)).from.address).toBe('office@school.example');
  expect(await status()).toEqual({ source: 'settings', failing: false });

  await save({ host: '' }).expect(200);
  await register(second).expect(200);
  expect((await app.mailbox.next(second)).from.address).toBe('environment@school.example');
  expect((await status()).source).toBe('environment');
  expect((await owner.get('/system-settings/secrets')).body.set).toEqual([]);
});

test('a school with no mail server says so, and starts sending once one is saved', async () => {
  app.ctx.config.smtpUrl = undefined;
  expect(await status()).toEqual({ source: 'none', failing: false });
  expect(await tryMail()).toEqual({ outcome: 'noServer', reply: null });
  await save({ password: SECRET, sender: 'hello@school.example' });
  const email = newEmail();
  expect((await register(email)).body.delivery).toBe('email');
  expect((await own.next(email)).from.address).toBe('hello@school.example');
});

describe('the password', () => {
  test('is in no answer, row or audit entry, even when the server quotes it', async () => {
    const seen = [(await save({ password: `wrong-${SECRET}` })).body, await tryMail()];
    await deliver(newEmail());
    for (const path of ['/admin/settings', '/system-settings', '/system-settings/system-info'])
      seen.push((await owner.get(path).expect(200)).body);
    seen.push((await owner.get('/admin/settings/export?format=csv').expect(200)).text);
    for (const name of ['settings', 'auditentries', 'outbox']) seen.push(await app.rows(name));
    expect(JSON.stringify(seen)).not.toContain(SECRET);
    expect((await app.rows('outbox'))[0].lastError).toContain('Not ***');
    expect((await app.rows('auditentries')).at(-1).secretsChanged).toEqual(['password']);
    expect((await app.anonymous.get('/system-settings')).text).not.toContain('smtp');
  });

  test.each([{ host: 'localhost' }, { port: 2525 }, { security: 'tls' }])(
    'must be typed again after %j',
    async (change) => {
      await save({ password: SECRET });
      const { body } = await save(change).expect(refusal('validation_failed'));
      expect(body.errors['value.password']).toContain('Type the password again');
      await save({ sender: 'hello@school.example' }).expect(200);
      expect((await tryMail()).outcome).toBe('sent');
      await save({ ...change, password: SECRET }).expect(200);
    },
  );
});

test("an admin cannot choose where a super admin's reset code goes", async () => {
  const admin = await app.signIn('admin');
  const [body, guarded] = [{ key: 'smtp', value: smtp }, refusal('mail_server_guarded')];
  for (const path of ['/admin/settings', '/system-settings']) {
    await admin.post(path, body).expect(guarded);
    await admin.put(`${path}/smtp`, body).expect(guarded);
  }
  await admin.delete('/admin/settings/smtp').expect(guarded);
});

describe('a test message', () => {
  test("arrives in the sender's language", async () => {
    const to = newEmail();
    await owner
      .post('/system-settings/test-mail', { to })
      .set('Accept-Language', 'vi')
      .expect(200, { outcome: 'sent', reply: null });
    expect((await app.mailbox.next(to)).subject).toBe('Email thử từ Hangil');
  });

  test.each([
    ['login', { password: 'wrong' }, '535 Not ***'],
    ['login', { user: '' }, expect.stringMatching(/^530/)],
    ['sender', { sender: 'forged@example.com' }, '550 Not yours'],
    ['security', { security: 'starttls' }, expect.stringMatching(/^500/)],
    ['security', { security: 'tls' }, null],
  ])('reports %s for %j', async (outcome, change, reply) => {
    await save({ password: SECRET, ...change }).expect(200);
    expect(await tryMail()).toEqual({ outcome, reply });
    expect((await status()).failing).toBe(true);
  });

  test('tells a refused address from a refused message', async () => {
    await save({ password: SECRET });
    expect((await tryMail('nobody@example.com')).outcome).toBe('recipient');
    own.refusing = true;
    expect(await tryMail()).toEqual({ outcome: 'refused', reply: '451 Try later' });
  });

  test.each([
    ['tls', { secure: true }],
    ['starttls', { disabledCommands: [] }],
  ])('is not sent over %s to a server with an untrusted certificate', async (security, options) => {
    const untrusted = await openMailbox(options);
    onTestFinished(untrusted.close);
    await save({ port: untrusted.port, security, password: SECRET });
    expect((await tryMail()).outcome).toBe('security');
  });

  test('reports a server that hangs up as unreachable', async () => {
    const rude = createServer((socket) => socket.destroy());
    await once(rude.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void rude.close());
    await save({ port: rude.address().port });
    expect(await tryMail()).toEqual({ outcome: 'unreachable', reply: null });
  });
});

test('mail is failing from a failed message to the next that goes', async () => {
  await save({ password: SECRET });
  own.refusing = true;
  await deliver(newEmail(), MINUTE);
  await app.erase('outbox');
  expect((await status()).failing).toBe(true);

  own.refusing = false;
  await deliver('nobody@example.com');
  await deliver(newEmail());
  app.advance(MINUTE);
  expect(await deliverMail(app.ctx)).toEqual({ sent: 0, failed: 1 });
  expect((await status()).failing).toBe(false);
});
