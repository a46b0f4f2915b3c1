import { randomUUID } from 'node:crypto';
import { MAX_MEMBERS } from '@hangil/shared/classes/constants';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../platform/clock';
import { deliverMail } from '../../platform/mail/outbox';
import { openClass } from '../../testing/classroom';
import { applyToRegister } from '../../testing/factories';
import { MONTH, openShop } from '../../testing/shop';
import { newEmail, refusal, testApp } from '../../testing/test-app';
import { SchoolClass } from '../classrooms/service';
import { enrol } from './roster-service';

const app = testApp();

const roster = async ({ id }, emails: string[], options = {}) =>
  enrol(
    app.ctx,
    (await SchoolClass.findById(id).lean())!,
    emails.map((email) => ({ email, fullName: 'Lan' })),
    { language: 'en', ...options },
  );

describe('joining', () => {
  test('a code works however it is typed, and joining twice at once takes one place', async () => {
    const [room, learner] = [await openClass(app), await app.signIn('student')];
    const typed = ` ${room.code.slice(0, 4).toLowerCase()} – ${room.code.slice(4)} `;
    const preview = await learner.get(`/classes/codes/${encodeURIComponent(typed)}`).expect(200);
    expect(preview.body).toMatchObject({ name: 'Evening A', joined: false, teacherName: '' });
    await Promise.all(
      [typed, room.code].map((code) => learner.post('/classes/join', { code }).expect(200)),
    );
    expect(await room.read()).toMatchObject({ members: 1, withoutPlan: 1 });
    expect((await learner.get('/classes')).body).toMatchObject({
      total: 1,
      items: [{ id: room.id }],
    });

    await learner.delete(`/classes/${room.id}/membership`).expect(204);
    expect((await learner.get('/classes')).body.total).toBe(0);
  });

  test('a renewed code, a closed class and an archived one let nobody in', async () => {
    const room = await openClass(app);
    const [member, stranger] = [await room.pupil(), await app.signIn('student')];
    const { code } = (await room.teacher.post(`${room.address}/code`).expect(200)).body;
    await room.join(stranger).expect(refusal('class_code_unknown'));
    await room.teacher.put(room.address, { joinable: false }).expect(200);
    await stranger.post('/classes/join', { code }).expect(refusal('class_closed'));
    await member.post('/classes/join', { code }).expect(200);
    await room.teacher.put(room.address, { joinable: true, archived: true }).expect(200);
    await stranger.post('/classes/join', { code }).expect(refusal('class_code_unknown'));
    expect((await member.get('/classes')).body.total).toBe(0);
    expect((await room.gradebook()).total).toBe(1);
  });

  test('the last place goes to one of two who ask at once', async () => {
    const room = await openClass(app);
    await roster(room, Array.from({ length: MAX_MEMBERS - 1 }, newEmail), { invite: false });
    const learners = [await app.signIn('student'), await app.signIn('student')];
    const answers = await Promise.all(learners.map(room.join));
    expect(
      answers.map(({ body }) => body.code ?? 'joined').sort((a, b) => a.localeCompare(b)),
    ).toEqual(['class_full', 'joined']);
  });
});

describe('a roster', () => {
  test('adds students, keeps a place until someone registers, and is safe to repeat', async () => {
    const [room, student, staff] = [
      await openClass(app),
      await app.signIn('student'),
      await app.signIn('admin'),
    ];
    const emails = [student.email, newEmail(), staff.email, student.email];
    const outcomes = ['added', 'invited', 'staff', 'unchanged'];
    expect(await roster(room, emails, { dryRun: true })).toEqual(outcomes);
    expect(await room.read()).toMatchObject({ members: 0, invited: 0 });
    expect(await roster(room, emails)).toEqual(outcomes);
    expect(await roster(room, emails)).toEqual(['unchanged', 'unchanged', 'staff', 'unchanged']);
    expect((await student.get('/notifications')).body.items).toMatchObject([{ kind: 'enrolled' }]);
    expect((await room.gradebook('only=invited')).items).toMatchObject([
      { name: 'Lan', userId: null },
    ]);

    await deliverMail(app.ctx);
    expect((await app.mailbox.next(emails[1])).text).toContain(room.code);
    await app.anonymous
      .post('/auth/verify-registration-otp', await applyToRegister(app, { email: emails[1] }))
      .expect(200);
    expect(await room.read()).toMatchObject({ members: 2, invited: 0 });
  });

  test('a member who is removed, or whose account is deleted, leaves no place', async () => {
    const [room, admin] = [await openClass(app), await app.signIn('admin')];
    const [removed, deleted] = [await room.pupil(), await room.pupil()];
    const place = (await room.gradebook(`q=${removed.email}`)).items[0];
    await room.teacher.delete(`${room.address}/members/${place.id}`).expect(204);
    await admin.delete(`/admin/users/${deleted.id}`).expect(200);
    expect((await room.gradebook()).total).toBe(0);
  });
});

test('an admin grants a plan to those who lack one, once however often it is sent', async () => {
  const [shop, room] = [await openShop(app), await openClass(app)];
  const [paid, onTrial, inEnglish, forEver] = [
    await room.pupil(),
    await room.pupil(),
    await room.pupil(),
    await room.pupil(),
  ];
  const without = await app.signIn('student');
  await room.join(without).expect(200);
  const lifetime = (
    await shop.admin.post('/admin/packages', { ...MONTH, type: 'forever' }).expect(201)
  ).body;
  await shop.buy(paid);
  await shop.buy(inEnglish, { languages: ['en'] });
  await shop.buy(forEver, { packageId: lifetime.id, languages: ['en'] });
  const covers = async () => {
    const { items } = await room.gradebook();
    return [paid, onTrial, without, inEnglish, forEver].map(
      ({ id }) => items.find(({ userId }) => userId === id).cover,
    );
  };
  expect(await covers()).toEqual(['active', 'trial', 'none', 'none', 'none']);
  expect((await room.gradebook('only=withoutPlan')).total).toBe(4);

  const grant = async (body: object) =>
    (
      await shop.admin
        .post(`${room.address}/grants`, { packageId: shop.sold.id, ...body })
        .expect(200)
    ).body;
  const id = randomUUID();
  const tally = { granted: 3, skipped: 1 };
  expect(await Promise.all([grant({ id }), grant({ id })])).toEqual([tally, tally]);
  expect(await covers()).toEqual(['active', 'active', 'active', 'waiting', 'none']);
  expect(await grant({ id: randomUUID() })).toEqual({ granted: 0, skipped: 1 });

  expect(await grant({ id: randomUUID(), everyone: true, days: 5 })).toEqual({
    granted: 4,
    skipped: 1,
  });
  const { subscription } = (await without.get('/auth/user-info')).body;
  expect(Date.parse(subscription.endsAt) - app.now().getTime()).toBe(35 * DAY);
  expect(await app.rows('payments', { method: 'admin_manual' })).toEqual([]);
});

test('only an admin hands a class to another teacher, and only to staff', async () => {
  const room = await openClass(app);
  const [admin, other, student] = [
    await app.signIn('admin'),
    await app.signIn('teacher'),
    await app.signIn('student'),
  ];
  await room.teacher.put(room.address, { teacherId: other.id }).expect(refusal('forbidden'));
  await other
    .post('/admin/classes', { name: 'Mine', teacherId: room.teacherId })
    .expect(refusal('forbidden'));
  await admin.put(room.address, { teacherId: student.id }).expect(refusal('validation_failed'));
  await admin.put(room.address, { teacherId: other.id }).expect(200);
  await other.get(room.address).expect(200);
  await room.teacher.get(room.address).expect(refusal('not_found'));
});
