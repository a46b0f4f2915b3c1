import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { makeGroup } from '../../testing/factories';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';

const app = testApp();
const form = (role: string) => ({ email: newEmail(), password: PASSWORD, role });
const logIn = (email: string, password: string) =>
  app.anonymous.post('/auth/login', { email, password });

test('a user made in the console can log in at once, with no trial', async () => {
  const admin = await app.signIn('admin');
  const { body, text } = await admin.post('/admin/users', form('teacher')).expect(201);
  expect(body).toMatchObject({ role: 'teacher', fullName: '', subscription: null });
  expect(text).not.toMatch(/password|argon/i);
  await logIn(body.email, PASSWORD).expect(200);
});

test('a taken address is refused on its field, whatever its case', async () => {
  const [admin, other] = [await app.signIn('admin'), await app.signIn('student')];
  const email = admin.email.toUpperCase();
  for (const request of [
    () => admin.post('/admin/users', { ...form('student'), email }),
    () => admin.put(`/admin/users/${other.id}`, { email, password: 'Changed-1234' }),
  ]) {
    const { body } = await request().expect(refusal('conflict'));
    expect(body.errors).toEqual({ email: 'This email already has an account.' });
  }
  await other.get('/auth/user-info').expect(200);
});

test.each(['admin', 'superAdmin'] as const)(
  'only a superAdmin manages the %s role',
  async (role) => {
    const [admin, owner] = [await app.signIn('admin'), await app.signIn('superAdmin')];
    const [student, holder] = [await app.signIn('student'), await app.signIn(role)];
    const actions = [
      (actor) => actor.post('/admin/users', form(role)),
      (actor) => actor.put(`/admin/users/${student.id}`, { role }),
      (actor) => actor.put(`/admin/users/${holder.id}`, { password: 'Changed-1234' }),
      (actor) => actor.put(`/admin/users/${holder.id}`, { role: 'student', email: newEmail() }),
      (actor) => actor.delete(`/admin/users/${holder.id}`),
    ];
    for (const act of actions) await act(admin).expect(refusal('super_admin_only'));
    await admin.put(`/admin/users/${admin.id}`, { role }).expect(refusal('super_admin_only'));
    for (const act of actions) expect((await act(owner)).ok).toBe(true);
  },
);

test.each([
  ['password', { password: 'Changed-1234' }, 401],
  ['role', { role: 'student' }, 401],
  ['name', { fullName: 'Trần Bình', role: 'teacher' }, 200],
])('after a new %s, an open login gets its due', async (_, change, status) => {
  const [admin, teacher] = [await app.signIn('admin'), await app.signIn('teacher')];
  await admin.put(`/admin/users/${teacher.id}`, change).expect(200);
  await teacher.get('/auth/user-info').expect(status);
});

test('changing your own password keeps the login that did it, and ends your others', async () => {
  const owner = await app.signIn('superAdmin');
  const elsewhere = app.client((await logIn(owner.email, PASSWORD)).body.token);
  await owner.put(`/admin/users/${owner.id}`, { password: 'Changed-1234' }).expect(200);
  await owner.get('/auth/user-info').expect(200);
  await elsewhere.get('/auth/user-info').expect(401);
  await logIn(owner.email, 'Changed-1234').expect(200);
});

test('deleting a user signs them out and erases them, but keeps what they were sold', async () => {
  const [admin, student] = [
    await app.signIn('admin'),
    await app.signIn('student', { trial: true }),
  ];
  const answer = { id: randomUUID(), exercise: 'flashcard', given: 'good' };
  const { words } = await makeGroup(app);
  await student.post('/study/answers', { ...answer, itemId: words[0].id }).expect(200);
  await admin.put(`/admin/users/${student.id}`, { fullName: 'Private Name' }).expect(200);

  await admin.delete(`/admin/users/${student.id}`).expect(200);
  await student.get('/auth/user-info').expect(401);
  await admin.get(`/admin/users/${student.id}`).expect(refusal('not_found'));
  expect([...(await app.rows('answers')), ...(await app.rows('cards'))]).toEqual([]);
  expect(await app.rows('periods')).toHaveLength(1);
  const trail = await app.rows('auditentries', { recordId: student.id });
  expect(trail.map(({ action }) => action)).toEqual(['update', 'delete']);
  expect(JSON.stringify(trail)).not.toMatch(/Private Name|person-/);
});

describe('the last superAdmin', () => {
  test('cannot step down or be deleted', async () => {
    await app.erase('users');
    const owner = await app.signIn('superAdmin');
    const self = `/admin/users/${owner.id}`;
    await owner.put(self, { role: 'admin' }).expect(refusal('last_super_admin'));
    await owner.delete(self).expect(refusal('last_super_admin'));
    expect(await app.rows('auditentries', { recordId: owner.id })).toEqual([]);

    await app.signIn('superAdmin');
    await owner.put(self, { role: 'admin' }).expect(200);
  });

  test('remains when two step down at the same instant', async () => {
    for (let round = 0; round < 5; round += 1) {
      await app.erase('users');
      const owners = [await app.signIn('superAdmin'), await app.signIn('superAdmin')];
      await Promise.all(owners.map((one) => one.put(`/admin/users/${one.id}`, { role: 'admin' })));
      expect(await app.rows('users', { role: 'superAdmin' })).toHaveLength(1);
    }
  });
});
