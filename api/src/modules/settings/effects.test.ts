import supertest from 'supertest';
import { beforeEach, expect, test } from 'vitest';
import { createApp } from '../../app';
import { MINUTE, SECOND } from '../../platform/clock';
import { openMailbox } from '../../testing/mailbox';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp();
/** A second server on the same database, with its own copy of the settings. */
let other, owner;
beforeEach(async () => {
  other ??= supertest(createApp({ ...app.ctx }));
  owner = await app.signIn('superAdmin');
});

/** Through the first server, after the second has read the old value. */
async function change(key: string, value: unknown) {
  await other.get('/api/vocabulary-groups');
  await owner.put(`/admin/settings/${key}`, { value }).expect(200);
  app.advance(SECOND);
}
const post = (path: string, body: object) => other.post(`/api${path}`).send(body);

async function codeMail(mailbox = app.mailbox) {
  const email = newEmail();
  await post('/auth/send-registration-otp', { email, password: PASSWORD, language: 'ko' });
  return mailbox.next(email);
}

test('app_name signs the mail, until contact_info names the school', async () => {
  await change('app_name', 'First');
  expect((await codeMail()).from.name).toBe('First');
  await change('contact_info', { systemName: 'Second' });
  expect((await codeMail()).from.name).toBe('Second');
});

test('default_language is that of mail to someone whose own is unknown', async () => {
  await change('default_language', 'ko');
  expect((await codeMail()).subject).toContain('인증');
});

test('timezone decides which day it is', async () => {
  const today = async (body: string) => {
    await other
      .put('/api/admin/legal-pages/terms/en')
      .auth(owner.token, { type: 'bearer' })
      .send({ body });
    return (await other.get('/api/legal-pages/terms?language=en')).body.updatedOn;
  };
  expect(await today('Terms')).toBe('2027-03-01');
  await change('timezone', 'America/Los_Angeles');
  expect(await today('New terms')).toBe('2027-02-28');
});

test('max_login_attempts locks an account sooner', async () => {
  const { email } = await app.signIn('student');
  await change('max_login_attempts', 1);
  await post('/auth/login', { email, password: 'wrong' });
  await post('/auth/login', { email, password: PASSWORD }).expect(refusal('account_locked'));
});

test('neutralAuthMessages stops saying that an address is unknown', async () => {
  await post('/auth/forgot-password', { email: newEmail() }).expect(refusal('email_unknown'));
  await change('feature_flags', { neutralAuthMessages: true });
  await post('/auth/forgot-password', { email: newEmail() }).expect(200);
});

test('session_timeout ends an idle login', async () => {
  const { email } = await app.signIn('student');
  const { token } = (await post('/auth/login', { email, password: PASSWORD })).body;
  const me = () => other.get('/api/auth/user-info').auth(token, { type: 'bearer' });
  await change('session_timeout', 300);
  await me().expect(200);
  app.advance(6 * MINUTE);
  await me().expect(401);
});

test('maintenance_mode closes the school and opens it again', async () => {
  await change('maintenance_mode', true);
  await other.get('/api/vocabulary-groups').expect(refusal('maintenance'));
  await change('maintenance_mode', false);
  await other.get('/api/vocabulary-groups').expect(200);
});

test('smtp moves the mail to another server', async ({ onTestFinished }) => {
  const mailbox = await openMailbox();
  onTestFinished(mailbox.close);
  const sender = 'office@school.example';
  await change('smtp', { host: '127.0.0.1', port: mailbox.port, security: 'none', sender });
  expect((await codeMail(mailbox)).from.address).toBe(sender);
});
