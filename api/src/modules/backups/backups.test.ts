import { readdir, readFile, rm, symlink, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { archiveName, type BackupKind } from '@hangil/shared/backups/names';
import { Collection } from 'mongodb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { after, DAY, HOUR, MINUTE, SECOND } from '../../platform/clock';
import { checkArchive } from '../../platform/database/archive-reader';
import { deriveKeys } from '../../platform/keys';
import { entriesOf } from '../../testing/audit-log';
import { placeArchive } from '../../testing/samples/backups';
import { refusal, testApp } from '../../testing/test-app';
import { runDueJobs } from '../jobs/service';
import { nightlyBackup } from './service';

const app = testApp({ BACKUP_KEEP: '3' });
let owner: Awaited<ReturnType<typeof app.signIn>>;
beforeEach(async () => {
  await rm(app.ctx.config.backupDir, { recursive: true, force: true });
  for (const name of ['schedules', 'jobstates', 'jobruns']) await app.erase(name);
  // To 10:00 in the school's zone.
  app.advance(DAY - ((app.now().getTime() - 3 * HOUR) % DAY));
  owner = await app.signIn('superAdmin');
});
afterEach(() => void vi.restoreAllMocks());

const inFolder = (name: string) => path.join(app.ctx.config.backupDir, name);
const files = async () => (await readdir(app.ctx.config.backupDir)).toSorted();
const nameAt = (kind: BackupKind, ago: number) => archiveName(kind, after(app.now(), -ago));
const place = (kind: BackupKind, ago: number) => placeArchive(app, nameAt(kind, ago));
const state = async () => (await owner.get('/admin/backups').expect(200)).body;
const linkTo = async (name: string, who = owner) =>
  (await who.post(`/admin/backups/${name}/link`).expect(200)).body.url.replace('/api', '');
async function backUpNow() {
  await owner.post('/admin/backups').expect(204);
  await app.ctx.background.idle();
}

test('the job runs at 02:30, and an admin learns from it only a count', async () => {
  const look = () => runDueJobs(app.ctx, [nightlyBackup], 'Asia/Ho_Chi_Minh');
  await look();
  expect(await state()).toMatchObject({
    archives: [],
    lastRun: null,
    nextRunAt: after(app.now(), 16.5 * HOUR).toISOString(),
  });
  app.advance(16.5 * HOUR);
  await look();
  expect(await files()).toEqual([nameAt('nightly', 0)]);
  await checkArchive(inFolder(nameAt('nightly', 0)));

  const admin = await app.signIn('admin');
  const [run] = (await admin.get('/admin/cron-runs').expect(200)).body;
  expect(run.result).toEqual({ saved: expect.any(Number), removed: 0 });
  const [{ _id }] = await app.rows('schedules');
  await admin.put(`/admin/cron/${_id.toString()}`, { enabled: false }).expect(200);
  await owner.signInAgain();
  expect(await state()).toMatchObject({ nextRunAt: null, latestIsElsewhere: false });
});

test('the job keeps the first archive of its last days and the newest, and nothing else is its to delete', async () => {
  const gone = [
    await place('nightly', HOUR),
    await place('nightly', 9 * DAY),
    await place('nightly', 40 * DAY),
    `${nameAt('nightly', 2 * DAY)}.7.partial`,
  ];
  const others = [
    'notes.partial',
    nameAt('nightly', 50 * DAY),
    `${nameAt('manual', MINUTE)}.8.partial`,
  ];
  for (const name of [gone[3], ...others]) await writeFile(inFolder(name), 'text');
  for (const name of [gone[3], others[0]]) await utimes(inFolder(name), 0, 0);
  await utimes(inFolder(others[2]), app.now(), app.now());
  await symlink(
    inFolder(await placeArchive(app, 'mine.gz')),
    inFolder(nameAt('nightly', 60 * DAY)),
  );
  const kept = [
    await place('nightly', 7.5 * HOUR),
    await place('nightly', DAY),
    // Nights that were missed do not use up the three.
    await place('nightly', 8 * DAY),
    await place('nightly', -DAY),
    await place('manual', 70 * DAY),
    await place('before-reset', 80 * DAY),
    await placeArchive(app, nameAt('nightly', 90 * DAY), deriveKeys('another school')),
    ...others,
    'mine.gz',
    nameAt('nightly', 60 * DAY),
    nameAt('nightly', 0),
  ];

  expect(await nightlyBackup.run(app.ctx)).toMatchObject({ removed: 3 });
  expect(await files()).toEqual(kept.toSorted());
  const { archives } = await state();
  expect(archives.map(({ sameSecret }) => sameSecret)).toEqual([...Array(7).fill(true), false]);
  await owner
    .post(`/admin/backups/${nameAt('nightly', 60 * DAY)}/link`)
    .expect(refusal('backup_missing'));
});

test('a backup that fails deletes nothing, and the page says why', async () => {
  for (const days of [1, 2, 3, 4]) await place('manual', days * DAY);
  const before = await files();
  vi.spyOn(app.ctx.log, 'error').mockReturnValue();
  vi.spyOn(Collection.prototype, 'indexes').mockRejectedValueOnce(new Error('Connection lost'));
  await backUpNow();
  expect(await files()).toEqual(before);
  expect((await state()).lastRun).toEqual({ status: 'failed', error: 'Connection lost' });

  app.advance(SECOND);
  await backUpNow();
  expect(await files()).toEqual([...before.slice(2), nameAt('manual', 0)]);
});

test('a super admin makes a backup and downloads it, and both are audited', async () => {
  await backUpNow();
  const name = nameAt('manual', 0);
  const bytes = await readFile(inFolder(name));
  expect((await state()).archives).toEqual([
    {
      name,
      kind: 'manual',
      madeAt: app.now().toISOString(),
      bytes: bytes.length,
      sameSecret: true,
    },
  ]);
  const link = await linkTo(name);
  const { body } = await app.anonymous
    .get(link)
    .responseType('blob')
    .expect('Content-Disposition', `attachment; filename=${name}`)
    .expect('Cache-Control', 'no-store');
  expect(body).toEqual(bytes);
  const entries = await entriesOf(owner, { actorId: owner.id });
  expect(entries.map(({ action, resource }) => `${action} ${resource}`).toSorted()).toEqual([
    'create backups',
    'download backups',
  ]);
  expect(JSON.stringify(await app.rows('auditentries'))).not.toContain(link.split('.').at(-1));

  // As on a machine that does not share the folder.
  await rm(inFolder(name));
  expect(await state()).toMatchObject({ archives: [], latestIsElsewhere: true });
  await app.anonymous.get(link).expect(refusal('backup_missing'));
});

test('a link opens one archive, for a minute, while its holder is a signed-in super admin', async () => {
  const [name, other] = [await place('nightly', DAY), await place('nightly', 2 * DAY)];
  const refused = (url: string, who = app.anonymous) =>
    who.get(url).expect(refusal('link_expired'));
  const link = await linkTo(name);
  for (const role of ['teacher', 'admin'] as const)
    await refused(`/backups/${name}`, await app.signIn(role));
  await refused(link.replace(name, other));
  await refused(link.replace('pass=1', 'pass=2'));
  await app.anonymous.get(link.replace(name, '..%2Fapp-secret')).expect(400);

  const [leaving, demoted] = [await app.signIn('superAdmin'), await app.signIn('superAdmin')];
  const theirs = [await linkTo(name, leaving), await linkTo(name, demoted)];
  await leaving.post('/auth/logout');
  await owner.put(`/admin/users/${demoted.id}`, { role: 'admin' }).expect(200);
  for (const url of theirs) await refused(url);

  app.advance(MINUTE - 1);
  await app.anonymous.get(link).expect(200);
  app.advance(1);
  await refused(link);
});
