import { ObjectId } from 'mongodb';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../platform/clock';
import { nativeDatabase } from '../../platform/database/database';
import { deliverMail } from '../../platform/mail/outbox';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { refusal, testApp } from '../../testing/test-app';
import { NO_PASSWORD } from '../users/service';
import { remindToStudy } from './reminder-service';

const app = testApp({ PUBLIC_URL: 'https://school.example' });
let group;
beforeAll(async () => void (group = await makeGroup(app, { free: true })));
beforeEach(async () => {
  await app.erase('studypreferences');
  // To 10:00 in Hanoi.
  app.advance(DAY - ((app.now().getTime() - 3 * HOUR) % DAY));
});

/** Someone with two words due from tomorrow. */
async function learnerWith(preferences: object) {
  const learner = await newLearner(app);
  await learner.put('/study/preferences', preferences).expect(200);
  for (const word of group.words.slice(0, 2)) await learner.rate(word, 'again');
  return learner;
}
const setUser = ({ id }, $set) =>
  nativeDatabase()
    .collection('users')
    .updateOne({ _id: new ObjectId(id) }, { $set });

/** How many mails each has had, after this much more time and two runs at once. */
async function mailsAfter(time: number, ...learners) {
  app.advance(time);
  await Promise.all([remindToStudy(app.ctx), remindToStudy(app.ctx)]);
  await app.ctx.background.idle();
  return learners.map(({ email }) => app.mailbox.unreadFor(email).length);
}

test('one mail a day, from the chosen hour in their own time zone, and none unasked', async () => {
  const all = [
    await learnerWith({ reminderHour: 19 }),
    await learnerWith({ reminderHour: 19, timeZone: 'Asia/Seoul' }),
    await learnerWith({ reminderHour: 0 }),
    await learnerWith({ dailyGoal: 10 }),
  ];
  expect(await mailsAfter(DAY + 7 * HOUR - MINUTE, ...all)).toEqual([0, 0, 1, 0]);
  expect(await mailsAfter(MINUTE, ...all)).toEqual([0, 1, 1, 0]);
  expect(await mailsAfter(2 * HOUR, ...all)).toEqual([1, 1, 1, 0]);
  await all[0].put('/study/preferences', { reminderHour: 20 }).expect(200);
  expect(await mailsAfter(HOUR, ...all)).toEqual([1, 1, 1, 0]);
  // Days on which the server was down are not made up for.
  expect(await mailsAfter(3 * DAY, ...all)).toEqual([2, 2, 2, 0]);
});

test('none for someone who has studied, has nothing due, is suspended, only invited or gone', async () => {
  const wish = { reminderHour: 9 };
  const [due, studied, suspended, invited, gone] = [
    await learnerWith(wish),
    await learnerWith(wish),
    await learnerWith(wish),
    await learnerWith(wish),
    await learnerWith(wish),
  ];
  const idle = await newLearner(app);
  await idle.put('/study/preferences', wish).expect(200);
  app.advance(DAY);
  await studied.rate(group.words[2]);
  await setUser(suspended, { suspendedAt: app.now() });
  await setUser(invited, { passwordHash: NO_PASSWORD });
  await (await app.signIn('admin')).delete(`/admin/users/${gone.id}`).expect(200);
  expect(await mailsAfter(0, due, studied, suspended, invited, gone, idle)).toEqual([
    1, 0, 0, 0, 0, 0,
  ]);
});

test('it waits for maintenance to end', async () => {
  const learner = await learnerWith({ reminderHour: 9 });
  await app.setting('maintenance_mode', true);
  expect(await mailsAfter(DAY, learner)).toEqual([0]);
  await app.setting('maintenance_mode', false);
  expect(await mailsAfter(HOUR, learner)).toEqual([1]);
});

test('a mail that could not be sent on its day is dropped', async () => {
  const learner = await learnerWith({ reminderHour: 9 });
  app.mailbox.refusing = true;
  await mailsAfter(DAY, learner);
  app.mailbox.refusing = false;
  app.advance(14 * HOUR);
  expect(await deliverMail(app.ctx)).toEqual({ sent: 0, failed: 0 });
});

test('the mail is in their language, and its one click stops it without a login', async () => {
  const [learner, other] = [
    await learnerWith({ reminderHour: 9 }),
    await learnerWith({ reminderHour: 9 }),
  ];
  await setUser(learner, { interfaceLanguage: 'ko' });
  await mailsAfter(DAY);
  const { subject, text, headers } = await app.mailbox.next(learner.email);
  expect(subject).toContain('오늘의 복습');
  expect(text).toContain('\n2\n');
  expect(headers['list-unsubscribe-post']).toMatch(/: List-Unsubscribe=One-Click$/);
  const [, path, token] = headers['list-unsubscribe'].match(
    /<https:\/\/school\.example\/api(\S+token=(\S+))>/,
  );
  expect(text).toContain(`https://school.example/unsubscribe?token=${token}`);

  await app.anonymous.get(path).expect(302).expect('Location', `/unsubscribe?token=${token}`);
  expect((await learner.today()).preferences.reminderHour).toBe(9);
  for (const wrong of [token.slice(0, -1), token.replace(learner.id, other.id), 'x'])
    await app.anonymous
      .post(`/study/unsubscribe?token=${wrong}`)
      .expect(refusal('unsubscribe_link_invalid'));

  await app.anonymous.post(path).type('form').send('List-Unsubscribe=One-Click').expect(200);
  await app.anonymous.post(path).field('List-Unsubscribe', 'One-Click').expect(200);
  expect(await mailsAfter(DAY, learner, other)).toEqual([0, 2]);
});
