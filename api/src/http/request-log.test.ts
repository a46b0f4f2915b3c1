import mongoose from 'mongoose';
import type supertest from 'supertest';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { PATIENTLY } from '../../../scripts/testing/installation';
import { nativeDatabase } from '../platform/database/database';
import { createLog } from '../platform/log';
import { openMailbox } from '../testing/mailbox';
import { newEmail, PASSWORD, testApp } from '../testing/test-app';

const APP_SECRET = 'the-secret-that-signs-every-login';
const app = testApp({ LOG_LEVEL: 'info', APP_SECRET });
let lines: string[];
beforeEach(() => {
  lines = [];
  app.ctx.log = createLog(app.ctx.config, { write: (line) => lines.push(line) });
});

async function linesOf({ headers }: supertest.Response) {
  const own = () =>
    lines
      .map((line) => JSON.parse(line))
      .filter((one) => one.requestId === headers['x-request-id']);
  await expect.poll(() => own().some(({ msg }) => msg === 'request'), PATIENTLY).toBe(true);
  return own();
}

test('a request leaves one line, with its route and nothing of its address or token', async () => {
  const student = await app.signIn('student');
  const response = await student.get(`/media/${'a'.repeat(24)}?pass=signed-pass`).expect(403);
  expect(await linesOf(response)).toEqual([
    {
      level: 30,
      time: expect.any(Number),
      pid: process.pid,
      hostname: expect.any(String),
      requestId: expect.stringMatching(/^[\da-f-]{36}$/),
      method: 'GET',
      route: '/media/{id}',
      status: 403,
      ms: expect.any(Number),
      userId: student.id,
      msg: 'request',
    },
  ]);
  const unknown = await app.anonymous.get('/nothing/private-code');
  expect(await linesOf(unknown)).toMatchObject([{ status: 404 }]);
  expect(lines.join()).not.toContain('private-code');
});

test("a caller's id is kept only if it is well formed", async () => {
  const idFor = async (offered: string) =>
    (await app.anonymous.get('/health').set('X-Request-Id', offered)).headers['x-request-id'];
  expect(await idFor('from-the_proxy-1')).toBe('from-the_proxy-1');
  for (const offered of ['short', 'x'.repeat(65), 'with "quotes" in it'])
    expect(await idFor(offered)).toMatch(/^[\da-f-]{36}$/);
});

test('a fault is logged under the id of its request', async () => {
  const ping = vi.spyOn(nativeDatabase(), 'command').mockRejectedValue(new Error('Broken'));
  onTestFinished(() => ping.mockRestore());
  expect(await linesOf(await app.anonymous.get('/health').expect(500))).toMatchObject([
    { level: 50, err: { message: 'Broken', stack: expect.stringContaining('request-log.test') } },
    { route: '/health', status: 500 },
  ]);
});

test('mail that fails after the answer is logged under its id, without what it said', async () => {
  const mailbox = await openMailbox({
    onRcptTo: ({ address }, _session, done) => done(new Error(`No ${address} here`)),
  });
  const { smtpUrl } = app.ctx.config;
  app.ctx.config.smtpUrl = mailbox.url;
  onTestFinished(() => {
    app.ctx.config.smtpUrl = smtpUrl;
    return mailbox.close();
  });
  const form = { email: newEmail(), password: PASSWORD, language: 'ko' };
  const response = await app.anonymous.post('/auth/send-registration-otp', form).expect(200);
  await app.ctx.background.idle();
  expect(await linesOf(response)).toContainEqual(
    expect.objectContaining({ level: 40, reason: 'recipient: 550' }),
  );
  expect(lines.join()).not.toContain(form.email);
});

test('a logged error holds no secret', async () => {
  const things = nativeDatabase().collection<{ _id: string }>('things');
  await things.insertOne({ _id: 'hunter2' });
  const thrownBy = (work: () => unknown) =>
    Promise.resolve()
      .then(work)
      .catch((error) => error);
  const errors = [
    await thrownBy(() => things.insertOne({ _id: 'hunter2' })),
    await thrownBy(() => new mongoose.Schema({ count: Number }).path('count').cast('hunter2')),
    await thrownBy(() => JSON.parse('hunter2 is your code')),
    await thrownBy(() => new URL('smtp://me:hunter2@')),
    new Error('No way to mongodb://hangil:hunter2@one:1,two:2/hangil'),
    new Error('Outer', { cause: new Error('No way to smtps://me:hunter2@mail.example') }),
    new Error('Invalid API Key provided: sk_live_hunter2, whsec_hunter2'),
    new Error('Bad signature for accessKey=hunter2&amount=1'),
    new Error('Refused eyJhbGciOiJIUzI1NiJ9.hunter2.hunter2'),
    new Error(`Cannot use ${APP_SECRET}`),
    Object.assign(new Error('Not sent'), { mail: { text: 'hunter2' } }),
    { password: 'hunter2' },
  ];
  for (const err of errors) {
    app.ctx.log.error({ err }, 'failed');
    app.ctx.log.warn({ reason: err.message }, 'failed');
  }
  expect(lines.filter((line) => line.includes('hunter2') || line.includes(APP_SECRET))).toEqual([]);
  expect(JSON.parse(lines[0]).err).toMatchObject({
    type: 'MongoServerError',
    code: 11_000,
    message: expect.stringMatching(/things index: _id_ dup key: \*\*\*$/),
  });
});
