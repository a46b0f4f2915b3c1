import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/clock';
import { applicant } from '../../testing/samples/users';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp();
const STRANGERS = 'Strangers-own1';
const verify = async ({ id }, reference?: string) =>
  (await app.signIn('admin')).post(`/admin/registrations/${id}/verification`, { reference });
const resume = async ({ email, ticket }, remember?: boolean) =>
  (await app.anonymous.post('/auth/resume-registration', { email, ticket, remember }).expect(200))
    .body.session;
const logIn = (email: string, password: string) =>
  app.anonymous.post('/auth/login', { email, password });

test('verifying by hand gives what the code would, and the waiting screen goes on, once', async () => {
  const own = await applicant(app);
  expect(await resume(own)).toBeNull();
  const { body } = await verify(own);
  expect(await resume({ ...own, ticket: own.reference })).toBeNull();
  expect((await resume(own)).user).toMatchObject({
    id: body.userId,
    role: 'student',
    subscription: { status: 'trial', languages: ['en'] },
  });
  expect(await resume(own)).toBeNull();
  await logIn(own.email, PASSWORD).expect(200);
  expect(await app.rows('users', { email: own.email })).toMatchObject([
    { consent: { at: app.now() } },
  ]);
  expect(await app.rows('auditentries', { recordId: body.userId })).toMatchObject([
    { after: { verifiedByHand: true } },
  ]);
  refusal('not_found')(await verify(own));
});

test.each(['before', 'after'])(
  'a stranger who registers %s the owner never chooses the password',
  async (when) => {
    const email = newEmail();
    const first = await applicant(app, email, when === 'before' ? STRANGERS : PASSWORD);
    app.advance(MINUTE);
    const second = await applicant(app, email, when === 'before' ? PASSWORD : STRANGERS);
    const [stranger, own] = when === 'before' ? [first, second] : [second, first];
    const admin = await app.signIn('admin');
    const listed = await admin
      .get('/admin/registrations')
      .query({ filter: JSON.stringify({ q: email }) });
    expect(listed.body).toMatchObject([{ email, contested: true }]);
    expect(listed.text).not.toMatch(new RegExp(`${own.ticket.slice(0, 8)}|argon`));

    for (const reference of [undefined, 'ZZZZZZ'])
      refusal('validation_failed')(await verify(own, reference));
    expect((await verify(own, ` ${own.reference.toLowerCase()}`)).status).toBe(200);
    expect(await resume(stranger)).toBeNull();
    await logIn(email, STRANGERS).expect(refusal('invalid_credentials'));
    await logIn(email, PASSWORD).expect(200);
  },
);

test("a stranger's is not taken when the owner came too soon after to be stored", async () => {
  const stranger = await applicant(app, newEmail(), STRANGERS);
  await app.anonymous
    .post('/auth/send-registration-otp', { email: stranger.email, password: PASSWORD })
    .expect(refusal('code_too_soon'));
  refusal('validation_failed')(await verify(stranger));
});

test('a new password ends the ticket, as does a day', async () => {
  const [changed, late] = [await applicant(app), await applicant(app)];
  const { body } = await verify(changed);
  await verify(late);
  await (await app.signIn('admin')).put(`/admin/users/${body.userId}`, { password: STRANGERS });
  expect(await resume(changed)).toBeNull();
  app.advance(DAY);
  expect(await resume(late)).toBeNull();
});

test('the list searches, sorts, pages and exports, without what ran out or has an account', async () => {
  await applicant(app, 'old@list.example');
  app.advance(DAY);
  const [, deleted] = [
    await applicant(app, 'c@list.example'),
    await applicant(app, 'd@list.example'),
  ];
  for (const email of ['a@list.example', 'b@list.example', 'x@other.example'])
    await applicant(app, email);
  const admin = await app.signIn('admin');
  await admin.delete(`/admin/registrations/${deleted.id}`).expect(200);
  const query = { filter: '{"q":"LIST."}', sort: '["email","DESC"]' };
  const { body } = await admin
    .get('/admin/registrations')
    .query({ ...query, range: '[1,1]' })
    .expect('Content-Range', 'registrations 1-1/3');
  expect(body).toMatchObject([{ email: 'b@list.example' }]);
  const { text } = await admin
    .get('/admin/registrations/export')
    .query({ ...query, format: 'csv' });
  expect(text.match(/\w+(?=@)/g)).toEqual(['c', 'b', 'a']);

  await app.setting('feature_flags', { neutralAuthMessages: true });
  expect((await applicant(app, admin.email)).id).toBeUndefined();
});

test.each([
  [true, 200],
  [undefined, 401],
])(
  'one verified by hand with remember %s is answered %i the next day',
  async (remember, status) => {
    const own = await applicant(app);
    await verify(own);
    const { token } = await resume(own, remember);
    app.advance(DAY);
    await app.client(token).get('/auth/user-info').expect(status);
  },
);
