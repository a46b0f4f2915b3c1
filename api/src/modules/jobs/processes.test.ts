import { EventEmitter, once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHangil } from '../../../../scripts/testing/hangil-process';
import { PATIENTLY } from '../../../../scripts/testing/installation';
import { systemClock } from '../../platform/clock';
import { nativeDatabase } from '../../platform/database/database';
import { portOf } from '../../platform/database/embedded/keeper-protocol';
import { seedOnce } from '../../platform/database/seed-once';
import { queueMail } from '../../platform/mail/outbox';
import { newEmail, testApp } from '../../testing/test-app';
import { JobRun, Schedule } from './model';

const app = testApp();
const LONG_AGO = new Date(0);
const set = (collection, filter, $set) =>
  nativeDatabase().collection(collection).updateMany(filter, { $set });
const runsAre = (job, statuses) =>
  vi.waitFor(
    async () =>
      expect((await JobRun.find({ job }).sort('startedAt')).map(({ status }) => status)).toEqual(
        statuses,
      ),
    PATIENTLY,
  );

test('of two processes one runs a due job, and the other takes over when it is killed', async () => {
  await seedOnce('declined', async () => undefined);
  await (await app.signIn('superAdmin')).get('/admin/cron').expect(200);
  await Schedule.updateMany({}, { enabled: false });

  // Each has its own way to the mail server. The first call is left hanging, and tells whose it is.
  const calls = new EventEmitter();
  const callers = [];
  async function start() {
    const relay = createServer((socket) => {
      socket.on('error', () => undefined);
      if (callers.push(hangil) === 1) calls.emit('first');
      else socket.pipe(connect(Number(new URL(app.mailbox.url).port), '127.0.0.1')).pipe(socket);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const hangil = await startHangil({
      DATA_DIR: app.ctx.config.dataDir,
      MONGODB_URI: app.ctx.config.mongodbUri,
      SMTP_URL: `smtp://127.0.0.1:${portOf(relay)}`,
      JOB_CHECK_SECONDS: '1',
    });
    onTestFinished(async () => {
      await hangil.stop('SIGKILL');
      relay.close();
    });
    return hangil;
  }
  const both = await Promise.all([start(), start()]);

  const to = newEmail();
  const letter = { to, senderName: 'School', subject: 'Hello', text: 'Hello', html: 'Hello' };
  await queueMail({ ...app.ctx, clock: systemClock }, letter);
  const makeDue = (job) =>
    set('schedules', { job }, { enabled: true, expression: '0 0 29 2 *', nextRunAt: LONG_AGO });
  const called = once(calls, 'first');
  await makeDue('mail-outbox');
  await makeDue('rankings');
  await called;
  await runsAre('rankings', ['succeeded']);

  await callers[0].stop('SIGKILL');
  // The survivor has looked since, and has left the job alone while its lease lasts.
  await makeDue('stale-orders');
  await runsAre('stale-orders', ['succeeded']);
  await runsAre('mail-outbox', ['running']);

  await set('outbox', {}, { nextAttemptAt: LONG_AGO });
  await set('jobstates', { _id: 'mail-outbox' }, { leaseUntil: LONG_AGO });
  await runsAre('mail-outbox', ['interrupted', 'succeeded']);
  await runsAre('rankings', ['succeeded']);
  expect(callers.slice(1)).toEqual(both.filter((one) => one !== callers[0]));
  expect(app.mailbox.unreadFor(to)).toHaveLength(1);
});
