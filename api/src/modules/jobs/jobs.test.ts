import { EventEmitter, once } from 'node:events';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { stampsAt } from '../../platform/database/model';
import { testApp } from '../../testing/test-app';
import { Schedule } from './model';
import { failingJobs, runDueJobs, startScheduler } from './service';

const app = testApp();
const ZONE = 'Asia/Ho_Chi_Minh';
beforeEach(async () => {
  await app.erase('schedules');
  await app.erase('jobstates');
  await app.erase('jobruns');
});
afterEach(() => void vi.useRealTimers());

const hourly = (run, name = 'tidy') => ({ name, schedule: '0 * * * *', run: vi.fn(run) });
/** A runner keeps nothing in memory between looks, so each call stands for any process. */
const look = (...jobs) => runDueJobs({ ...app.ctx, log: pino({ enabled: false }) }, jobs, ZONE);
const statuses = async () => (await app.rows('jobruns')).map(({ status }) => status);

/** Starts a run that goes on until it is told to finish. */
async function startSlowRun() {
  const events = new EventEmitter();
  const started = once(events, 'started');
  const done = look(
    hourly(async () => {
      events.emit('started');
      await once(events, 'finish');
      return {};
    }),
  );
  await started;
  return () => {
    events.emit('finish');
    return done;
  };
}

test("a job runs on its schedule, in the school's time zone, and leaves a history", async () => {
  const job = { ...hourly(async () => ({ removed: 2 })), schedule: '0 0 * * *' };
  await look(job);
  expect(await app.rows('jobruns')).toMatchObject([
    {
      job: 'tidy',
      status: 'succeeded',
      result: { removed: 2 },
      finishedAt: app.now(),
      expiresAt: after(app.now(), 14 * DAY),
    },
  ]);
  // The clock starts at 10:00 there.
  app.advance(14 * HOUR - SECOND);
  await look(job);
  expect(job.run).toHaveBeenCalledTimes(1);
  app.advance(SECOND);
  await look(job);
  expect(job.run).toHaveBeenCalledTimes(2);
});

test('runners that look at once make one entry and one run, and missed runs make one', async () => {
  const job = hourly(async () => ({}));
  const lookTogether = () => Promise.all(Array.from({ length: 8 }, () => look(job)));
  await lookTogether();
  app.advance(DAY);
  await lookTogether();
  expect(job.run).toHaveBeenCalledTimes(2);
  expect(await app.rows('schedules')).toHaveLength(1);
});

test('a lease keeps others out, and one that lapses is taken over', async () => {
  const finish = await startSlowRun();
  const other = hourly(async () => ({}));
  app.advance(MINUTE - SECOND);
  await look(other);
  expect(await statuses()).toEqual(['running']);
  app.advance(SECOND);
  await look(other);
  expect(await statuses()).toEqual(['interrupted', 'succeeded']);

  const [entry] = await app.rows('schedules');
  app.advance(DAY);
  await finish();
  expect(await app.rows('schedules')).toEqual([entry]);
});

test('a run that is still alive renews its lease', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const finish = await startSlowRun();
  app.advance(50 * SECOND);
  vi.advanceTimersByTime(15 * SECOND);
  await app.ctx.background.idle();
  app.advance(50 * SECOND);
  await look(hourly(async () => ({})));
  await finish();
  expect(await statuses()).toEqual(['succeeded']);
  expect(vi.getTimerCount()).toBe(0);
});

test('a failure is recorded, stops no other job, and waits for the next time', async () => {
  const jobs = [
    hourly(() => Promise.reject(new Error('later')), 'rejects'),
    hourly(() => JSON.parse('{'), 'throws'),
    hourly(async () => ({}), 'works'),
  ];
  await look(...jobs);
  await look(...jobs);
  const runs = (await app.rows('jobruns')).toSorted((a, b) => a.job.localeCompare(b.job));
  expect(runs).toMatchObject([
    { status: 'failed', error: 'later' },
    { status: 'failed', error: expect.stringContaining('JSON') },
    { status: 'succeeded' },
  ]);
});

test('a job is failing from a failure until a success, and its error is cut short', async () => {
  await look(hourly(() => Promise.reject(new Error('x'.repeat(9000)))));
  expect((await app.rows('jobruns'))[0].error).toHaveLength(500);
  await app.erase('jobruns');
  expect(await failingJobs()).toEqual(['tidy']);
  app.advance(HOUR);
  await look(hourly(async () => ({})));
  expect(await failingJobs()).toEqual([]);
});

test('entries that are due together make one run, and none starts during a run', async () => {
  const entry = { job: 'tidy', expression: '* * * * *', enabled: true, ...stampsAt(app.now()) };
  const finish = await startSlowRun();
  await Schedule.create([1, 2].map(() => ({ ...entry, nextRunAt: app.now() })));
  const job = hourly(async () => ({}));
  await look(job);
  expect(job.run).not.toHaveBeenCalled();
  await finish();
  await look(job);
  await look(job);
  expect(job.run).toHaveBeenCalledTimes(1);
});

test('a run that dies is marked so even if its entry has been switched off', async () => {
  const finish = await startSlowRun();
  await Schedule.updateMany({}, { enabled: false });
  app.advance(MINUTE);
  await look(hourly(async () => ({})));
  expect(await statuses()).toEqual(['interrupted']);
  await finish();
});

test('a new time zone moves the next run, and keeps one that is due', async () => {
  const job = { ...hourly(async () => ({})), schedule: '0 0 * * *' };
  await look(job);
  await runDueJobs(app.ctx, [job], 'UTC');
  expect((await app.rows('schedules'))[0].nextRunAt.toISOString()).toMatch(/T00:00/);
  app.advance(DAY);
  await look(job);
  expect(job.run).toHaveBeenCalledTimes(2);
});

test('an entry that is switched off does not run', async () => {
  const job = hourly(async () => ({}));
  await look(job);
  await Schedule.updateMany({}, { enabled: false });
  app.advance(DAY);
  await look(job);
  expect(job.run).toHaveBeenCalledTimes(1);
});

test('the scheduler looks every ten seconds until it is stopped', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: 500 });
  const zone = vi.fn(async () => ZONE);
  const stop = startScheduler(app.ctx, [], zone);
  await vi.advanceTimersByTimeAsync(30 * SECOND);
  await stop();
  await vi.advanceTimersByTimeAsync(30 * SECOND);
  expect(zone).toHaveBeenCalledTimes(3);
});
