import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../platform/clock';
import { nativeDatabase } from '../../platform/database/database';
import { fillLastActivity } from '../../platform/database/last-activity';
import { makeGroup } from '../../testing/factories';
import { invitee } from '../../testing/samples/users';
import { testApp } from '../../testing/test-app';

const app = testApp();
beforeEach(() => app.erase('users'));

async function matching(filter: object) {
  const admin = await app.signIn('admin');
  const { body } = await admin
    .get('/admin/users')
    .query({ filter: JSON.stringify({ role: 'student', ...filter }) })
    .expect(200);
  return body.map(({ id }) => id);
}

test('the plan filter follows the dates', async () => {
  const admin = await app.signIn('admin');
  const form = {
    name: 'Month',
    description: 'Thirty days of study',
    type: 'monthly',
    durationDays: 30,
    price: 100_000,
  };
  const { body: sold } = await admin.post('/admin/packages', form).expect(201);
  const [none, trial, active, cancelled] = [
    await app.signIn('student'),
    await app.signIn('student', { trial: true }),
    await app.signIn('student', { trial: true }),
    await app.signIn('student'),
  ];
  for (const { id: userId } of [active, cancelled])
    await admin
      .post('/admin/user-subscriptions', { userId, packageId: sold.id, languages: ['ko'] })
      .expect(201);
  await cancelled.put('/subscription/cancellation', { cancelled: true }).expect(200);
  for (const [plan, { id }] of Object.entries({ none, trial, active, cancelled }))
    expect(await matching({ plan })).toEqual([id]);
  expect(await matching({ plan: 'active', id: [trial.id] })).toEqual([]);

  app.advance(7 * DAY - 1);
  expect(await matching({ plan: 'expired' })).toEqual([]);
  app.advance(1);
  expect([await matching({ plan: 'expired' }), await matching({ plan: 'trial' })]).toEqual([
    [trial.id],
    [],
  ]);
});

test('activity is any use of the site, and the export holds all who match', async () => {
  const [idle, recent, never] = [
    await app.signIn('student'),
    await app.signIn('student'),
    await invitee(app),
  ];
  app.advance(14 * DAY);
  await recent.get('/profile').expect(200);
  for (const [activity, { id }] of Object.entries({ idle, recent, never, invited: never }))
    expect(await matching({ activity })).toEqual([id]);

  const admin = await app.signIn('admin');
  await admin.put(`/admin/users/${idle.id}/suspension`, { reason: '=1+1' });
  expect(await matching({ activity: 'suspended' })).toEqual([idle.id]);
  const { text } = await admin
    .get('/admin/users/export')
    .set('Accept-Language', 'en')
    .query({ filter: '{"activity":"suspended"}', format: 'csv' });
  const [header, ...rows] = text.trim().split(/\r?\n/);
  expect(header).toContain('Last active');
  expect(rows).toEqual([expect.stringMatching(new RegExp(`${idle.email}.*No plan.*'=1\\+1`))]);
});

test('an admin reads the progress that the learner sees, which older data also dates them by', async () => {
  const student = await app.signIn('student');
  const { words } = await makeGroup(app, {
    free: true,
    words: [{ word: '물', meanings: { vi: 'nước' } }],
  });
  app.advance(MINUTE);
  const answer = { id: randomUUID(), itemId: words[0].id, exercise: 'flashcard', given: 'good' };
  await student.post('/study/answers', answer).expect(200);
  const admin = await app.signIn('admin');
  for (const [theirs, own] of [
    ['progress', ''],
    ['activities', '/activities'],
    ['tests', '/tests'],
  ])
    expect((await admin.get(`/admin/users/${student.id}/${theirs}`).expect(200)).body).toEqual(
      (await student.get(`/progress${own}`)).body,
    );
  expect((await admin.get(`/admin/users/${student.id}/activities`)).body.total).toBe(1);

  await app.erase('logins');
  await nativeDatabase()
    .collection('users')
    .updateMany({}, { $unset: { lastActiveAt: 1 } });
  await fillLastActivity(nativeDatabase());
  expect(await app.rows('users', { lastActiveAt: { $ne: null } })).toMatchObject([
    { email: student.email, lastActiveAt: app.now() },
  ]);
});
