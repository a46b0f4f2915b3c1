import { type Db, MongoClient } from 'mongodb';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { newDatabaseUri } from '../../testing/test-app';
import { OperatorError } from '../operator-error';
import { migrate } from './migrate';

const now = new Date('2027-03-01T03:00:00Z');
const clock = { now: () => now };
let client: MongoClient;
let db: Db;
beforeEach(async () => {
  client = await MongoClient.connect(newDatabaseUri());
  db = client.db();
});
afterEach(() => client.close());

const step = (name: string) => ({ name, up: (on: Db) => on.collection('log').insertOne({ name }) });
const STEPS = [step('b'), step('a')];
const ran = async () => (await db.collection('log').find().toArray()).map(({ name }) => name);
const format = () => db.collection('dataformat').findOne({}, { projection: { _id: 0 } });

test('an empty database is recorded as current, with nothing to run', async () => {
  await migrate(db, clock, STEPS);
  expect([await format(), await ran()]).toEqual([{ version: 3 }, []]);
});

test('older data is migrated in order and once, however many start together', async () => {
  await migrate(db, clock, []);
  await Promise.all([1, 2, 3].map(() => migrate(db, clock, STEPS)));
  expect([await format(), await ran()]).toEqual([{ version: 3 }, ['b', 'a']]);
});

test('a failed step is named, and the next start goes on from it', async () => {
  await migrate(db, clock, []);
  const broken = { name: 'a', up: () => Promise.reject(new Error('disk full')) };
  await expect(migrate(db, clock, [STEPS[0], broken])).rejects.toThrow(/Migration a .*disk full/);
  expect(await format()).toEqual({ version: 2 });
  await migrate(db, clock, STEPS);
  expect(await ran()).toEqual(['b', 'a']);
});

test('the lease of a process that died is taken over', async () => {
  await migrate(db, clock, []);
  await db.collection('dataformat').updateOne({}, { $set: { leaseUntil: now } });
  await migrate(db, clock, STEPS);
  expect(await format()).toEqual({ version: 3 });
});

test('newer data is refused and left as it is', async () => {
  await migrate(db, clock, STEPS);
  await expect(migrate(db, clock, [])).rejects.toStrictEqual(
    new OperatorError(
      'The data is in format 3 and this Hangil reads up to 1: install a newer Hangil.',
    ),
  );
  expect(await format()).toEqual({ version: 3 });
});
