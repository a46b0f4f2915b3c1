import { choice } from '@hangil/shared/testing/papers';
import { beforeAll, describe, expect, test } from 'vitest';
import { entriesOf, latestLines, reader } from '../../testing/audit-log';
import { sendSentence } from '../../testing/classroom';
import { makeCourse, makeGroup, picture } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { KEYS } from '../../testing/notifications';
import { openShop } from '../../testing/shop';
import { comment, post, uploadPicture } from '../../testing/sidewalk';
import { publishExam, sit } from '../../testing/sitting';
import { newEmail, PASSWORD, refusal, testApp } from '../../testing/test-app';
import { recordChange } from '../audit/service';

const app = testApp();

let admin: Awaited<ReturnType<typeof app.signIn>>;
beforeAll(async () => {
  admin = await app.signIn('superAdmin');
});

const stored = async (filter = {}) => JSON.stringify(await app.rows('auditentries', filter));
const sizesOf = async (recordId: string) =>
  (await app.rows('auditentries', { recordId })).map((row) => JSON.stringify(row).length);
const prose = (sentences: number) =>
  Array.from({ length: sentences }, (_, at) => `This is sentence ${at + 1}.`).join(' ');

describe('entries stay small', () => {
  const questions = Array.from({ length: 100 }, (_, at) =>
    choice(`Question ${at + 1}`, 0, { explanation: prose(40) }),
  );

  test('an exam of 100 questions keeps only the key, move and removal that changed', async () => {
    const { id, sections } = await publishExam(app, { sections: [{ name: 'Reading', questions }] });
    const [first, , ...rest] = sections[0].questions;
    rest[47].correct = 2;
    sections[0].questions = [...rest, first];
    await admin.put(`/admin/practice-exams/${id}`, { sections }).expect(200);
    expect((await latestLines(admin, id)).filter(([label]) => label.startsWith('Section'))).toEqual(
      [
        ['Section 1 › Question 2', 'Question 2', ''],
        ['Section 1 › Question 48 › Key', '1', '3'],
        ['Section 1 › Question 99 › Position', '1', '99'],
      ],
    );
    await admin.delete(`/admin/practice-exams/${id}`).expect(200);
    expect(JSON.stringify(sections).length).toBeGreaterThan(100_000);
    expect(Math.max(...(await sizesOf(id)))).toBeLessThan(1500);
  });

  test('rewriting all of it keeps what fits, and counts the rest', async () => {
    const { id, sections } = await publishExam(app, { sections: [{ name: 'Reading', questions }] });
    for (const question of sections[0].questions) question.explanation = '새 해설. '.repeat(200);
    await admin.put(`/admin/practice-exams/${id}`, { sections }).expect(200);
    const [{ changes, omitted }] = await entriesOf(admin, { recordId: id });
    expect(omitted).toBeGreaterThan(0);
    expect(changes.filter(({ path }) => path[0] === 'sections').length + omitted).toBe(100);
    expect(Math.max(...(await sizesOf(id)))).toBeLessThan(16_000);
  });

  test('of a long lesson, the sentences that changed', async () => {
    const { id, units } = await makeCourse(app, [
      { kind: 'lesson', title: 'Long', body: prose(400) },
    ]);
    const [step] = units[0].steps;
    step.body = step.body.replace('sentence 7.', 'line 7.').replace('This is sentence 300. ', '');
    await admin.put(`/admin/courses/${id}`, { units }).expect(200);
    expect(await latestLines(admin, id)).toEqual([
      ['Unit 1 › Step 1 › Text', 'This is sentence 7. ', 'This is line 7. '],
      ['Unit 1 › Step 1 › Text', 'This is sentence 300. ', ''],
    ]);
    expect(Math.max(...(await sizesOf(id)))).toBeLessThan(1500);
  });
});

describe('no entry holds', () => {
  test("a signed link, from an article's text, its cover or its author's picture", async () => {
    const avatarId = (await uploadPicture(admin)).id;
    await admin.put('/profile', { avatarId }).expect(200);
    const bytes = await picture().png().toBuffer();
    const { body: media } = await admin.post('/admin/media').attach('file', bytes, 'a.png');
    const html = `<p>Look</p><img src="${media.url}">`;
    const { body } = await admin.post('/admin/blog', { title: 'Seen', html, coverId: media.id });
    await admin.delete(`/admin/blog/${body.id}`).expect(200);
    expect([body.html, body.coverUrl, body.author.avatarUrl].join().match(/pass=/g)).toHaveLength(
      3,
    );
    expect(await stored({ recordId: body.id })).toContain(`/api/media/${media.id}`);
    expect(await stored()).not.toContain('pass=');
  });

  test("a provider's key, a mail password, or a key in a setting of the school's own", async () => {
    const smtp = {
      host: '127.0.0.1',
      port: app.mailbox.port,
      password: 'SECRET-smtp',
    };
    for (const [key, value] of Object.entries({ ...KEYS, smtp, zalo_api_token: 'SECRET-own' })) {
      await admin.put(`/system-settings/${key}`, { value }).expect(200);
      await admin.delete(`/admin/settings/${key}`).expect(200);
    }
    const keys = Object.values(KEYS).flatMap((value) =>
      Object.entries(value).filter(([field]) => /secret|key/i.test(field)),
    );
    expect(keys).toHaveLength(5);
    const log = await stored();
    for (const secret of ['SECRET-', ...keys.map(([, value]) => value)])
      expect(log).not.toContain(secret);
  });

  test.each([
    ['zalo_key', 'SECRET-', undefined],
    [
      'zalo',
      { appId: '42', login: [{ apiKey: 'SECRET-', pass: 1 }] },
      '{"appId":"42","login":[{}]}',
    ],
    ['relay', 'smtp://office:SECRET-@x@mail.example:25', 'smtp://office:***@mail.example:25'],
    ['hook', 'https://bot.example/?room=1&token=SECRET-', 'https://bot.example/?room=1&token=***'],
  ])('a secret inside the setting %s', async (key, value, left) => {
    await admin.put(`/system-settings/${key}`, { value }).expect(200);
    await admin.delete(`/admin/settings/${key}`).expect(200);
    const [made] = await app.rows('auditentries', { recordId: key });
    expect(made.after?.value).toBe(left);
    expect(await stored({ recordId: key })).not.toMatch(/secret-/i);
  });

  test('a secret that is handed over by mistake, at any depth', async () => {
    const after = { passwordHash: 'SECRET-', login: { token: 'SECRET-', remembered: true } };
    await recordChange(app.ctx, {
      actorId: null,
      action: 'update',
      resource: 'users',
      recordId: 'slip',
      after,
    });
    expect((await app.rows('auditentries', { recordId: 'slip' }))[0].after).toEqual({
      login: { remembered: true },
    });
  });
});

test("a schedule's entries are named by its job, also once it is deleted", async () => {
  const { body } = await admin.post('/admin/cron', {
    job: 'stale-orders',
    expression: '0 8 * * *',
  });
  await admin.put(`/admin/cron/${body.id}`, { enabled: false }).expect(200);
  await admin.delete(`/admin/cron/${body.id}`).expect(200);
  expect((await entriesOf(admin, { recordId: body.id })).map(reader.record)).toEqual(
    Array(3).fill('Stale orders'),
  );
});

describe('deleting an account', () => {
  test("erases a learner's names and addresses from every entry", async () => {
    const [learner, email] = [await app.signIn('student'), newEmail()];
    await admin.put(`/admin/users/${learner.id}`, { fullName: 'Private Name', email }).expect(200);
    const { sold } = await openShop(app);
    const grant = { userId: learner.id, packageId: sold.id, languages: ['ko'] };
    await admin.post('/admin/user-subscriptions', grant).expect(201);
    await admin
      .post('/admin/user-subscriptions', { ...grant, note: `For ${learner.email}` })
      .expect(201);
    await admin
      .put(`/admin/members/${learner.id}/suspension`, { days: 1, reason: 'Private Name' })
      .expect(200);
    const history = await entriesOf(admin, { recordId: learner.id });
    expect(history.map(reader.record).join()).toContain('Private Name');

    await admin.delete(`/admin/users/${learner.id}`).expect(200);
    const left = await entriesOf(admin, { recordId: learner.id });
    expect(left).toHaveLength(history.length + 1);
    expect(left[0]).toMatchObject({ erased: true, changes: [], subject: { deleted: true } });
    const traces = new RegExp(
      `private name|${email.slice(0, 15)}|${learner.email.slice(0, 15)}`,
      'i',
    );
    expect((await stored()) + JSON.stringify(left)).not.toMatch(traces);
  });

  test("erases what teachers said of a learner's writing", async () => {
    const [learner, { words }] = [await newLearner(app), await makeGroup(app)];
    await sendSentence(learner, words[0]);
    const [{ id }] = (await admin.get('/admin/marking')).body;
    await admin
      .put(`/admin/sentences/${id}/mark`, { points: 7, correction: 'PRIVATE' })
      .expect(200);
    const essay = { kind: 'essay', text: 'Write', points: 5, modelAnswer: 'So' };
    const attempt = await sit(
      learner,
      await publishExam(app, { sections: [{ questions: [essay] }] }),
    );
    await attempt.hand(['안녕하세요']);
    const marking = `/admin/attempts/${attempt.id}/marks/${attempt.questions[0].id}`;
    await admin.put(marking, { points: 4, comment: 'PRIVATE' }).expect(200);
    const telling = async () =>
      (await app.rows('auditentries')).filter((row) => JSON.stringify(row).includes('PRIVATE'));
    expect(await telling()).toHaveLength(2);
    await admin.delete(`/admin/users/${learner.id}`).expect(200);
    expect(await telling()).toEqual([]);
  });

  test("keeps a teacher's full name on what they changed, and nothing else of theirs", async () => {
    const teacher = await app.signIn('teacher');
    await teacher.put('/profile', { fullName: 'Kim Minji', phone: '0912345678' }).expect(200);
    await teacher.post('/admin/blog', { title: 'Hers', html: '<p>Text</p>' }).expect(201);
    await teacher
      .post('/profile/deletion', { password: PASSWORD })
      .expect(({ ok }) => expect(ok).toBe(true));
    const [entry] = await entriesOf(admin, { actorId: teacher.id, resource: 'blog' });
    expect(reader.actor(entry)).toBe('Kim Minji (deleted account)');
    expect((await admin.get('/admin/audit-actors')).body).toContainEqual(entry.actor);
    expect(await stored()).not.toMatch(new RegExp(`0912345678|${teacher.email}`));
  });
});

test("the sidewalk's own routes give staff no way to change another's words unaudited", async () => {
  const learner = await app.signIn('student');
  const theirs = await post(learner);
  for (const path of [`/posts/${theirs.id}`, `/comments/${(await comment(learner, theirs)).id}`]) {
    await admin.put(path, { body: 'Rewritten' }).expect(refusal('forbidden'));
    await admin.delete(path).expect(refusal('forbidden'));
  }
});
