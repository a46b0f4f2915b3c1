import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../platform/clock';
import { seedOnce } from '../../platform/database/seed-once';
import { deliverMail, queueMail } from '../../platform/mail/outbox';
import { makeGroup } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { BANK, openShop } from '../../testing/shop';
import { publishExam } from '../../testing/sitting';
import { newEmail, testApp } from '../../testing/test-app';
import { runDueJobs } from '../jobs/service';
import { vocabularyGroups } from '../vocabulary/group-service';

const app = testApp({ LOG_LEVEL: 'silent' });

const read = async (path: string) =>
  (await (await app.signIn('admin')).get(`/admin/dashboard/${path}`).expect(200)).body;

test('each step of the set-up follows what is stored', async () => {
  await app.setting('contact_info', { systemName: 'Hangil' });
  await seedOnce('group', async () => {
    await vocabularyGroups.create(app.ctx, { name: 'Starter', language: 'ko', level: 'beginner' });
  });
  const teacher = await app.signIn('teacher');
  const groupId = (await teacher.get('/admin/vocabulary-groups')).body[0].id;
  const word = { groupId, word: '물', meanings: { en: 'water' }, partOfSpeech: 'noun' };
  await teacher.post('/admin/words', word).expect(201);
  await teacher.put(`/admin/vocabulary-groups/${groupId}`, { status: 'published' }).expect(200);
  await makeGroup(app, { status: 'draft' });
  await app.setting('bank_account', { accountName: BANK.accountName });
  expect((await read('readiness')).done).toEqual({
    name: false,
    mail: true,
    bank: false,
    content: false,
  });

  await app.setting('contact_info', { systemName: 'Trung tâm Sao Mai' });
  await app.setting('bank_account', BANK);
  const own = await makeGroup(app);
  expect(Object.values((await read('readiness')).done)).toEqual([true, true, true, true]);

  await teacher.put(`/admin/vocabulary-groups/${own.id}`, { status: 'draft' }).expect(200);
  expect((await read('readiness')).done.content).toBe(false);
  await publishExam(app);
  expect((await read('readiness')).done.content).toBe(true);
});

test('it warns while mail has no server', async () => {
  const { smtpUrl } = app.ctx.config;
  expect((await read('readiness')).mail).toBe('sent');
  app.ctx.config.smtpUrl = undefined;
  expect(await read('readiness')).toMatchObject({ mail: 'unset', done: { mail: false } });
  app.ctx.config.smtpUrl = smtpUrl;
});

test('it warns from a mail that is refused until that mail goes', async () => {
  app.mailbox.refusing = true;
  await queueMail(app.ctx, { to: newEmail(), senderName: 'S', subject: 'S', text: 'T', html: 'H' });
  await deliverMail(app.ctx);
  expect(await read('readiness')).toMatchObject({ mail: 'failing', done: { mail: true } });
  app.mailbox.refusing = false;
  app.advance(HOUR);
  await deliverMail(app.ctx);
  expect((await read('readiness')).mail).toBe('sent');
});

test('it names a job until that runs well again', async () => {
  const failingAfter = async (run: () => Promise<object>) => {
    app.advance(HOUR);
    await runDueJobs(app.ctx, [{ name: 'rankings', schedule: '0 * * * *', run }], 'UTC');
    return (await read('readiness')).failingJobs;
  };
  expect(await failingAfter(() => Promise.reject(new Error('On purpose')))).toEqual(['rankings']);
  expect(await failingAfter(() => Promise.resolve({}))).toEqual([]);
});

test('plans about to end leave out the renewed, the ended and the deleted', async () => {
  app.advance(Date.parse('2027-03-02T00:00:00+07:00') - app.now().getTime());
  const shop = await openShop(app);
  const { admin, sold } = shop;
  const holding = async (...lengths: number[]) => {
    const learner = await app.signIn('student');
    for (const days of lengths)
      await admin
        .post('/admin/user-subscriptions', {
          userId: learner.id,
          packageId: sold.id,
          languages: ['ko'],
          days,
        })
        .expect(201);
    return learner;
  };
  const [last, twice, cancelled] = [await holding(14), await holding(2, 3), await holding(2)];
  await cancelled.put('/subscription/cancellation', { cancelled: true }).expect(200);
  await holding(1);
  await holding(15);
  await shop.buy(await holding(3));
  await admin.delete(`/admin/users/${(await holding(3)).id}`).expect(200);
  const onTrial = await newLearner(app);
  await shop.buy(await newLearner(app));
  app.advance(DAY);

  const { items, total, days } = await read('ending');
  expect(total).toBe(3);
  expect(items).toMatchObject([
    { learner: { id: cancelled.id }, endsOn: '2027-03-04', cancelled: true },
    { learner: { id: twice.id, email: twice.email }, endsOn: '2027-03-07', cancelled: false },
    { learner: { id: last.id }, endsOn: '2027-03-16' },
  ]);
  expect(days.map(({ plan, trial }: Record<string, number>) => `${plan}${trial}`).join(' ')).toBe(
    '00 10 00 00 10 00 01 00 00 00 00 00 00 10',
  );
  expect((await read('ending?kind=trial')).items).toMatchObject([{ learner: { id: onTrial.id } }]);
  expect((await read('ending?perPage=2&page=2')).items).toMatchObject([{ id: items[2].id }]);
});
