import { expect, test } from 'vitest';
import { DAY } from '../../platform/clock';
import { openClass } from '../../testing/classroom';
import { newEmail, refusal, testApp } from '../../testing/test-app';

const app = testApp();
const USERS = '/admin/imports/roster';
const upload = (caller, path: string, lines: string[], fields = {}) =>
  caller
    .post(path)
    .field(fields)
    .attach('file', Buffer.from(lines.join('\n')), 'class.csv');
const outcomesOf = ({ body }) => body.rows.map(({ outcome }) => outcome);

test('a roster makes and invites students only, leaves accounts alone, and is safe to repeat', async () => {
  const [admin, owner, email] = [
    await app.signIn('admin'),
    await app.signIn('superAdmin'),
    newEmail(),
  ];
  const lines = [
    'Họ và tên,Email,SĐT,Role,Password',
    `Lê An,${email},912345678,superAdmin,Chosen-1234`,
    `Mallory,${owner.email},,student,Chosen-1234`,
    'Trần Bình,binh@gmail,,,',
  ];
  const before = await app.rows('users');
  const preview = await upload(admin, USERS, lines, { dryRun: 'true' }).set(
    'Accept-Language',
    'en',
  );
  expect(preview.body.problems).toEqual([
    { line: 4, code: 'bad_email', message: '“binh@gmail” is not a valid email address.' },
  ]);
  expect(await app.rows('users')).toEqual(before);

  const both = await Promise.all([1, 2].map(() => upload(admin, USERS, lines, { language: 'en' })));
  expect(both.map(outcomesOf)).toEqual(
    expect.arrayContaining([outcomesOf(preview), ['unchanged', 'unchanged']]),
  );
  expect(outcomesOf(preview)).toEqual(['created', 'unchanged']);
  expect(await app.rows('users')).toEqual([
    ...before,
    expect.objectContaining({
      email,
      fullName: 'Lê An',
      phone: '0912345678',
      role: 'student',
      passwordHash: '',
    }),
  ]);
  await app.ctx.background.idle();
  expect(app.mailbox.unreadFor(email)).toMatchObject([
    { text: expect.stringContaining('/invitation?lng=en#') },
  ]);
  expect(await app.rows('periods')).toEqual([]);
  expect(await app.rows('auditentries', { action: 'import' })).toMatchObject([
    { actorId: admin.id, after: { email } },
  ]);

  app.advance(14 * DAY);
  expect(outcomesOf(await upload(await app.signIn('admin'), USERS, lines))).toEqual([
    'updated',
    'unchanged',
  ]);
});

test("an admin's roster can fill a class, without mail", async () => {
  const [admin, student, room, email] = [
    await app.signIn('admin'),
    await app.signIn('student'),
    await openClass(app),
    newEmail(),
  ];
  const done = await upload(admin, USERS, [email, student.email, admin.email], {
    classId: room.id,
    invite: 'false',
  });
  expect(outcomesOf(done)).toEqual(['created', 'updated']);
  expect(done.body.problems).toMatchObject([{ line: 3, code: 'not_a_student' }]);
  expect((await admin.get(`/admin/classes/${room.id}`)).body).toMatchObject({
    members: 2,
    invited: 0,
  });
  await app.ctx.background.idle();
  expect(app.mailbox.unreadFor(email)).toEqual([]);
});

test("a teacher's roster makes no account, shows nobody's, and reaches only their class", async () => {
  const [teacher, other, student] = [
    await app.signIn('teacher'),
    await app.signIn('teacher'),
    await app.signIn('student'),
  ];
  const [room, email] = [await openClass(app, teacher), newEmail()];
  const [path, lines] = [`/admin/classes/${room.id}/roster`, [email, student.email, other.email]];
  await upload(other, path, lines).expect(refusal('not_found'));
  await upload(teacher, USERS, lines, { classId: room.id }).expect(refusal('forbidden'));
  const { body } = await upload(teacher, path, lines, { dryRun: 'true' });
  expect(body.rows).toEqual(
    lines.map((one, at) => ({ line: at + 1, email: one, outcome: 'created' })),
  );

  await upload(teacher, path, lines).expect(200);
  expect((await teacher.get(`/admin/classes/${room.id}`)).body).toMatchObject({
    members: 1,
    invited: 1,
  });
  expect(await app.rows('users', { email })).toEqual([]);
  expect((await app.mailbox.next(email)).text).toContain(room.code);
});
