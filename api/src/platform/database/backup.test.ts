import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Collection, Double, Long, ObjectId, Timestamp } from 'mongodb';
import mongoose from 'mongoose';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { makeGroup, picture, someWords } from '../../testing/factories';
import { newLearner } from '../../testing/learner';
import { openShop } from '../../testing/shop';
import { testApp } from '../../testing/test-app';
import { checkArchive } from './archive-reader';
import { writeArchive } from './archive-writer';
import { collectionNames, emptyDatabase, writeBackup } from './backup';
import { nativeDatabase } from './database';
import { restoreBackup } from './restore';
import { withSnapshot } from './snapshot';

const app = testApp();
afterEach(() => void vi.restoreAllMocks());
const inFolder = (name: string) => path.join(app.ctx.config.dataDir, name);

/** Every document, with each value's exact type, and every index. */
async function contents() {
  const all: Record<string, object> = {};
  for (const name of await collectionNames()) {
    const collection = nativeDatabase().collection(name);
    all[name] = {
      documents: await collection.find({}, { promoteValues: false, sort: '_id' }).toArray(),
      indexes: Object.fromEntries((await collection.indexes()).map((one) => [one.name, one])),
    };
  }
  return all;
}

/** Each pair is written in one transaction, to collections that a backup reads at different times. */
async function totals() {
  const count = async (name: string, filter = {}) => (await app.rows(name, filter)).length;
  const [{ introduced }] = await app.rows('studydays');
  return {
    study: [await count('answers'), await count('cards'), introduced],
    money: [
      await count('orders', { status: 'paid' }),
      await count('payments'),
      await count('periods', { method: 'bank' }),
    ],
  };
}

test('a backup of a busy school restores exactly what it held when the backup began', async () => {
  const { words } = await makeGroup(app, { words: someWords(8) });
  const [learner, shop] = [await newLearner(app), await openShop(app)];
  const bytes = await picture().png().toBuffer();
  const { body: media } = await shop.admin.post('/admin/media').attach('file', bytes, 'a.png');
  const served = async () => (await app.anonymous.get(media.url.slice(4)).expect(200)).body;
  const numbers = nativeDatabase().collection('numbers');
  onTestFinished(async () => {
    await numbers.drop();
  });
  const row = { big: Long.fromString('9007199254740993'), whole: new Double(2), text: '가\n' };
  await numbers.insertMany(Array.from({ length: 450 }, () => ({ ...row })));
  await numbers.createIndex({ whole: -1 }, { partialFilterExpression: { whole: { $gt: 1 } } });
  async function studyAndPay() {
    await learner.rate(words.pop());
    await shop.buy(learner);
  }
  await studyAndPay();
  await app.ctx.background.idle();
  const [atStart, stored] = [await contents(), await served()];

  // A backup asks for a collection's indexes just before it reads it.
  const busy = ['answers', 'cards', 'studydays', 'orders', 'payments', 'periods'];
  const spy = vi.spyOn(Collection.prototype, 'indexes').mockImplementation(async function () {
    if (busy.includes(this.collectionName)) await studyAndPay();
    return this.listIndexes().toArray();
  });
  await writeBackup(app.ctx, inFolder('busy'));
  spy.mockRestore();
  await app.ctx.background.idle();
  expect(await totals()).toEqual({ study: [7, 7, 7], money: [7, 7, 7] });
  expect((await stat(inFolder('busy'))).mode & 0o777).toBe(0o600);

  await app.erase('media.chunks');
  await numbers.drop();
  await restoreBackup(app.ctx, inFolder('busy'));
  expect(await totals()).toEqual({ study: [1, 1, 1], money: [1, 1, 1] });
  expect(await contents()).toEqual(atStart);
  expect(await served()).toEqual(stored);
});

test('a cut, damaged, foreign or newer archive is refused, whatever is wrong with it', async () => {
  await emptyDatabase();
  await app.setting('app_name', 'Sample');
  await writeBackup(app.ctx, inFolder('good'));
  await checkArchive(inFolder('good'));
  const good = await readFile(inFolder('good'));
  const text = gunzipSync(good).toString();
  const changed = (from: RegExp, to = '') => gzipSync(text.replace(from, to));
  const flipped = Buffer.from(good).fill(good.at(-6)! ^ 1, good.length - 6, good.length - 5);

  for (const [bytes, cause] of [
    [good.subarray(0, -4), /not a whole Hangil backup \(unexpected end/],
    [flipped, /incorrect data check/],
    [gzipSync(''), /it is empty/],
    [gzipSync('word,meaning\n'), /wrong content/],
    [changed(/.{5}\n$/), /last line is cut/],
    [changed(/.*\n$/), /its end is missing/],
    [changed(/.*"settings","document".*\n/), /holds 1 of 2 records/],
    [changed(/.*"settings","indexes".*\n/), /out of place/],
    [changed(/.*"words","indexes".*\n/, '$&$&'), /repeats words/],
    [Buffer.concat([good, good]), /goes on after its end/],
    [gzipSync('{"hangilBackup":1,"format":1}\n'), /holds no school/],
    [changed(/"format":\d+/, '"format":99'), /format 99.*newer Hangil/],
    [changed(/"version":\{"\$number\w+":"[\d.]+"/, '"version":{"$numberInt":"98"'), /format 98/],
    [changed(/"hangilBackup":\d+/, '"hangilBackup":97'), /format 97.*newer Hangil/],
  ] as const) {
    await writeFile(inFolder('bad'), bytes);
    await expect(checkArchive(inFolder('bad'))).rejects.toThrow(cause);
  }
  await expect(checkArchive(inFolder('absent'))).rejects.toThrow(/does not exist/);
});

test('an archive that fails only while it is loaded changes nothing', async () => {
  const before = await contents();
  const twice = { collection: 'users', document: { _id: new ObjectId() } };
  const indexes = [{ key: { _id: 1 } }];
  await writeArchive(inFolder('twice'), app.ctx.keys, [
    { collection: 'settings', indexes },
    { collection: 'users', indexes },
    twice,
    twice,
    { collection: 'dataformat', indexes },
    { collection: 'dataformat', document: { _id: 'format', version: 1 } },
  ]);
  await checkArchive(inFolder('twice'));
  await expect(restoreBackup(app.ctx, inFolder('twice'))).rejects.toThrow(/duplicate key/);
  expect(await contents()).toEqual(before);
  expect(await collectionNames('staged')).toEqual([]);
});

test('a failed backup says why, leaves no file, and spares the one that it would replace', async () => {
  await mkdir(inFolder('failing/folder'), { recursive: true });
  for (const name of ['failing/folder', 'failing/no/folder'])
    await expect(writeBackup(app.ctx, inFolder(name))).rejects.toThrow(/cannot be written/);

  await writeFile(inFolder('failing/earlier'), 'earlier');
  const client = mongoose.connection.getClient();
  const session = client.startSession({ snapshot: true });
  vi.spyOn(client, 'startSession').mockReturnValueOnce(session);
  // Once under way, its snapshot becomes one that the database no longer has.
  vi.spyOn(Collection.prototype, 'indexes').mockImplementationOnce(async () => {
    Object.assign(session, { snapshotTime: new Timestamp({ t: 1_000_000_000, i: 1 }) });
    return [];
  });
  await expect(writeBackup(app.ctx, inFolder('failing/earlier'))).rejects.toThrow(
    /on each member.*setParameter: 1, minSnapshotHistoryWindowInSeconds/,
  );
  expect((await readdir(inFolder('failing'))).toSorted()).toEqual(['earlier', 'folder']);
  expect(await readFile(inFolder('failing/earlier'), 'utf8')).toBe('earlier');
});

test('the embedded database keeps its past until the last backup ends, and an outside one is left alone', async () => {
  const embedded = { ...app.ctx, config: { ...app.ctx.config, mongodbUri: undefined } };
  const name = 'minSnapshotHistoryWindowInSeconds';
  const seconds = async () =>
    (
      await nativeDatabase()
        .admin()
        .command({ getParameter: 1, [name]: 1 })
    )[name];

  expect(await withSnapshot(app.ctx, seconds)).toBe(300);
  const failing = withSnapshot(embedded, async () => {
    const during = [await seconds(), await withSnapshot(embedded, seconds), await seconds()];
    throw new Error(during.join());
  });
  await expect(failing).rejects.toThrow('21600,21600,21600');
  expect(await seconds()).toBe(300);
});
