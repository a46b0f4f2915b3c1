import { EventEmitter, once } from 'node:events';
import { JOB_NAMES } from '@hangil/shared/jobs/constants';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { jobs } from '../../jobs';
import { DAY, HOUR, MINUTE } from '../../platform/clock';
import { refusal, testApp } from '../../testing/test-app';
import { Schedule } from './model';
import { runDueJobs } from './service';

const app = testApp();
const rankings = jobs.find(({ name }) => name === 'rankings');
let admin;
beforeEach(async () => {
  for (const name of ['schedules', 'jobstates', 'jobruns']) await app.erase(name);
  await app.setting('timezone', 'Asia/Ho_Chi_Minh');
  // To 10:00 there.
  app.advance(DAY - ((app.now().getTime() - 3 * HOUR) % DAY));
  admin = await app.signIn('admin');
});
afterEach(() => void vi.restoreAllMocks());

const query = (filter, rest = '') => `?filter=${encodeURIComponent(JSON.stringify(filter))}${rest}`;
const list = async (filter = {}, rest = '') =>
  (await admin.get(`/admin/cron${query(filter, rest)}`).expect(200)).body;
const entryOf = async (job) => (await list({ job }))[0];
const hoursAway = ({ nextRunAt }) => (Date.parse(nextRunAt) - app.now().getTime()) / HOUR;
const look = () => runDueJobs(app.ctx, [rankings], 'Asia/Ho_Chi_Minh');

test('every job starts with an entry, found by its name in any language', async () => {
  const all = await list({}, '&sort=["job","ASC"]');
  expect(all.map(({ job }) => job)).toEqual(JOB_NAMES);
  for (const q of ['xep hang', '순위', 'RANKINGS'])
    expect(await list({ q })).toMatchObject([{ job: 'rankings', enabled: true, lastRun: null }]);
  await admin.get('/admin/cron?range=[2,3]').expect('Content-Range', `cron 2-3/${all.length}`);
});

test('every job runs on an empty school, and again', async () => {
  for (const { id } of [...(await list()), ...(await list())]) {
    await admin.post(`/admin/cron/${id}/run`).expect(201);
    await app.ctx.background.idle();
  }
  expect(await app.rows('jobruns', { status: 'succeeded' })).toHaveLength(2 * JOB_NAMES.length);
});

test('a standard entry that is deleted, switched off or given to another job stays so', async () => {
  await admin.delete(`/admin/cron/${(await entryOf('rankings')).id}`).expect(200);
  await admin.put(`/admin/cron/${(await entryOf('stale-orders')).id}`, { enabled: false });
  await admin
    .put(`/admin/cron/${(await entryOf('unused-media')).id}`, { job: 'mail-outbox' })
    .expect(200);
  await runDueJobs(app.ctx, jobs, 'Asia/Ho_Chi_Minh');
  expect(await list({ job: 'rankings' })).toEqual([]);
  expect(await list({ job: 'unused-media' })).toEqual([]);
  expect(await list({ enabled: false })).toMatchObject([
    { job: 'stale-orders', nextRunAt: null, lastRun: null },
  ]);
});

test('an entry that an earlier release stored is kept as it is, and can be listed', async () => {
  await entryOf('rankings');
  await Schedule.collection.updateMany(
    {},
    { $set: { expression: '7 * * * *' }, $unset: { createdAt: 1, updatedAt: 1, searchKey: 1 } },
  );
  await app.erase('jobstates');
  expect(await list({ q: 'rankings' })).toMatchObject([{ expression: '7 * * * *' }]);
});

test.each([
  ['every day', /five cron fields/],
  ['* * * * * *', /five cron fields/],
  ['61 * * * *', /five cron fields/],
  ['0 9 * 13 *', /five cron fields/],
  ['*/0 * * * *', /five cron fields/],
  ['H * * * *', /five cron fields/],
  ['*/90 * * * *', /count in hours/],
  ['0 0 30 2 *', /never run/],
  ['0 0 31 4,6 *', /never run/],
])('%s is refused with its cause', async (expression, cause) => {
  const { id } = await entryOf('rankings');
  for (const send of [
    () => admin.post('/admin/cron', { job: 'rankings', expression }),
    () => admin.put(`/admin/cron/${id}`, { expression }),
    () => admin.get('/admin/cron-preview').query({ expression }),
  ]) {
    const { body } = await send().set('Accept-Language', 'en').expect(400);
    expect(body.errors.expression).toMatch(cause);
  }
});

test("an entry can name only one of the product's jobs", async () => {
  const { body } = await admin.post('/admin/cron', { job: 'backup', expression: '* * * * *' });
  expect(Object.keys(body.errors)).toEqual(['job']);
});

test('the preview gives the next times, however far away', async () => {
  const { body } = await admin.get('/admin/cron-preview').query({ expression: '0 7 29 2 *' });
  expect(body.times).toEqual([2028, 2032, 2036].map((year) => `${year}-02-29T00:00:00.000Z`));
});

test("the next run follows the expression, the switch and the school's time zone", async () => {
  const { body } = await admin.post('/admin/cron', { job: 'rankings', expression: '0 18 * * *' });
  const change = async (changes) => (await admin.put(`/admin/cron/${body.id}`, changes)).body;
  expect(hoursAway(body)).toBe(8);
  expect(hoursAway(await change({ expression: '0 20 * * *' }))).toBe(10);
  await change({ enabled: false });
  app.advance(DAY);
  await admin.signInAgain();
  // What it missed while it was off is not made up for.
  expect(hoursAway(await change({ enabled: true }))).toBe(10);
  await app.setting('timezone', 'Asia/Seoul');
  const [moved] = await list({ id: body.id });
  expect([hoursAway(moved), moved.timeZone]).toEqual([8, 'Asia/Seoul']);
});

test('saving an entry unchanged keeps the run that is due', async () => {
  const { id, expression, nextRunAt } = await entryOf('rankings');
  app.advance(MINUTE);
  expect((await admin.put(`/admin/cron/${id}`, { expression })).body.nextRunAt).toBe(nextRunAt);
});

test('run now is audited, and neither it nor another entry starts a job that is running', async () => {
  const events = new EventEmitter();
  const finished = once(events, 'finish');
  const run = vi
    .spyOn(rankings, 'run')
    .mockImplementation(() => finished.then(() => ({ active: 3 })));
  const { id } = await entryOf('rankings');
  const other = await admin.post('/admin/cron', { job: 'rankings', expression: '* * * * *' });
  await admin.put(`/admin/cron/${id}`, { enabled: false });
  await admin.post(`/admin/cron/${id}/run`).expect(201);
  expect((await entryOf('rankings')).lastRun).toMatchObject({
    status: 'running',
    durationMs: null,
  });

  await admin.post(`/admin/cron/${other.body.id}/run`).expect(refusal('job_running'));
  app.advance(MINUTE - 500);
  await look();
  events.emit('finish');
  await app.ctx.background.idle();
  expect(run).toHaveBeenCalledTimes(1);
  expect((await entryOf('rankings')).lastRun).toMatchObject({
    status: 'succeeded',
    manual: true,
    durationMs: 59_500,
    result: { active: 3 },
  });
  expect(await app.rows('auditentries', { action: 'run', actorId: admin.id })).toMatchObject([
    { resource: 'cron', recordId: id },
  ]);
});

test("the history is filtered, paged and exported in the reader's language", async () => {
  vi.spyOn(app.ctx.log, 'error').mockReturnValue();
  vi.spyOn(rankings, 'run')
    .mockResolvedValue({ active: 4 })
    .mockRejectedValueOnce(new Error('Disk full'));
  for (let runs = 0; runs < 3; runs += 1) {
    await look();
    app.advance(HOUR);
  }
  await admin.signInAgain();
  await admin.get('/admin/cron-runs?range=[0,1]').expect('Content-Range', 'cron-runs 0-1/3');
  for (const filter of [{ status: 'failed' }, { q: 'disk' }])
    expect((await admin.get(`/admin/cron-runs${query(filter)}`)).body).toMatchObject([
      { error: 'Disk full' },
    ]);
  const sheet = async (name) =>
    (await admin.get(`/admin/${name}/export?format=csv`).set('Accept-Language', 'vi')).text;
  expect(await sheet('cron-runs')).toMatch(/11:00:00.*Thành công.*Học viên đang học: 4/);
  expect(await sheet('cron')).toMatch(/Cập nhật bảng xếp hạng.*12:10:00.*12:00:00.*Thành công/);
});
