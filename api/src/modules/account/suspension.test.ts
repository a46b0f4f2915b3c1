import { expect, test } from 'vitest';
import { resetCodeFor, resetTokenFor } from '../../testing/factories';
import { PASSWORD, refusal, testApp } from '../../testing/test-app';
import { makeSuperAdmin } from '../users/service';

const app = testApp();
const suspend = (actor, { id }, reason = 'Shares the account') =>
  actor.put(`/admin/users/${id}/suspension`, { reason });
const lift = (actor, { id }) => actor.delete(`/admin/users/${id}/suspension`);
const logIn = ({ email }, password = PASSWORD) =>
  app.anonymous.post('/auth/login', { email, password });

test('a suspension ends every login at once, is audited, and can be lifted', async () => {
  const [admin, student] = [await app.signIn('admin'), await app.signIn('student')];
  await suspend(admin, student, ' ').expect(refusal('validation_failed'));
  const { body } = await suspend(admin, student).expect(200);
  const state = { suspendedAt: app.now().toISOString(), suspensionReason: 'Shares the account' };
  expect(body).toMatchObject(state);
  await student.get('/profile').expect(401);
  await logIn(student, 'Wrong-horse1').expect(refusal('invalid_credentials'));
  expect((await logIn(student).expect(refusal('account_suspended'))).text).not.toContain('Shares');

  await lift(admin, student).expect(200);
  await student.get('/profile').expect(401);
  await logIn(student).expect(200);
  expect(await app.rows('auditentries', { recordId: student.id })).toMatchObject([
    { actorId: admin.id, after: state },
    { actorId: admin.id, before: state, after: { suspendedAt: null } },
  ]);
});

test('a reset says so only to the owner of the mailbox, and changes no password', async () => {
  const [admin, early, late] = await Promise.all(
    (['admin', 'student', 'student'] as const).map((role) => app.signIn(role)),
  );
  const resetToken = await resetTokenFor(app, early.email);
  for (const student of [early, late]) await suspend(admin, student).expect(200);
  await app.anonymous
    .post('/auth/reset-password', { resetToken, password: 'Other-horse2' })
    .expect(refusal('account_suspended'));
  const otp = await resetCodeFor(app, late.email);
  await app.anonymous
    .post('/auth/verify-reset-otp', { email: late.email, otp })
    .expect(refusal('account_suspended'));
  await lift(admin, early);
  await logIn(early).expect(200);
});

test.each(['admin', 'superAdmin'] as const)(
  'only a superAdmin suspends or restores the %s role',
  async (role) => {
    const [admin, owner, holder] = [
      await app.signIn('admin'),
      await app.signIn('superAdmin'),
      await app.signIn(role),
    ];
    await suspend(admin, holder).expect(refusal('super_admin_only'));
    await suspend(holder, holder).expect(refusal('own_suspension'));
    await suspend(owner, holder).expect(200);
    await lift(admin, holder).expect(refusal('super_admin_only'));
    await logIn(holder).expect(refusal('account_suspended'));
  },
);

test('the school always keeps a superAdmin who can log in', async () => {
  await app.erase('users');
  const pair = [await app.signIn('superAdmin'), await app.signIn('superAdmin')];
  const answers = await Promise.all([suspend(pair[0], pair[1]), suspend(pair[1], pair[0])]);
  expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  const [kept, suspended] = answers[0].ok ? pair : pair.toReversed();
  await kept.put(`/admin/users/${kept.id}`, { role: 'admin' }).expect(refusal('last_super_admin'));
  await kept.delete(`/admin/users/${kept.id}`).expect(refusal('last_super_admin'));

  await makeSuperAdmin(app.ctx, suspended.email, PASSWORD);
  await logIn(suspended).expect(200);
});

test('an admin gains no role, and lifts no suspension, through a field that a route does not have', async () => {
  const [admin, student] = [await app.signIn('admin'), await app.signIn('student')];
  await suspend(admin, student);
  await admin.put('/profile', { fullName: 'Lê An', role: 'superAdmin' });
  await admin.put(`/admin/users/${student.id}/suspension`, { reason: 'Again', role: 'admin' });
  await admin.put(`/admin/users/${student.id}`, { suspendedAt: null });
  expect((await admin.get('/auth/user-info')).body.role).toBe('admin');
  expect(await app.rows('users', { email: student.email })).toMatchObject([
    { role: 'student', suspendedAt: app.now() },
  ]);
});
