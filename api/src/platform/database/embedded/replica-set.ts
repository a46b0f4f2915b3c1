import { setTimeout as delay } from 'node:timers/promises';
import { MongoClient, MongoNetworkError, MongoServerError } from 'mongodb';
import { OperatorError } from '../../operator-error';
import { addressOf, DATABASE_USER } from './files';

export const REPLICA_SET = 'hangil';

const UNAUTHORIZED = 13;
const AUTHENTICATION_FAILED = 18;
const ALREADY_INITIALIZED = 23;

async function connect(address: string): Promise<MongoClient> {
  return new MongoClient(address, { serverSelectionTimeoutMS: 3000 }).connect();
}

const failedWith = (error: unknown, code: number): boolean =>
  error instanceof MongoServerError && error.code === code;

async function untilPrimary(client: MongoClient): Promise<void> {
  for (let waited = 0; waited < 120_000; waited += 50) {
    if ((await client.db('admin').command({ hello: 1 })).isWritablePrimary) return;
    await delay(50);
  }
  throw new Error('it did not become writable within two minutes');
}

/** MongoDB lets loopback do exactly this while it has no users. Safe to repeat after a crash. */
async function setUp(port: number, password: string): Promise<void> {
  const client = await connect(addressOf(port));
  try {
    const admin = client.db('admin');
    const members = [{ _id: 0, host: `127.0.0.1:${port}` }];
    await admin
      .command({ replSetInitiate: { _id: REPLICA_SET, members } })
      .catch((error: unknown) => {
        if (failedWith(error, UNAUTHORIZED)) {
          throw new OperatorError(
            'DATA_DIR/database/password is not the one that the data was made with: put that file back, or restore a backup into a new DATA_DIR.',
          );
        }
        if (!failedWith(error, ALREADY_INITIALIZED)) throw error;
      });
    await untilPrimary(client);
    await admin.command({ createUser: DATABASE_USER, pwd: password, roles: ['root'] });
  } finally {
    await client.close();
  }
}

async function followPort(client: MongoClient, port: number): Promise<void> {
  const stored = await client
    .db('local')
    .collection<{ members: { host: string }[] }>('system.replset')
    .findOne();
  const host = `127.0.0.1:${port}`;
  if (!stored || stored.members[0]?.host === host) return;
  const reconfigure = { replSetReconfig: { ...stored, members: [{ _id: 0, host }] }, force: true };
  // The set refuses a new configuration until it has finished loading the old one.
  for (let triesLeft = 100; ; triesLeft -= 1) {
    try {
      await client.db('admin').command(reconfigure);
      return;
    } catch (error) {
      if (triesLeft === 0) throw error;
      await delay(100);
    }
  }
}

async function prepare(port: number, password: string): Promise<void> {
  const client = await connect(addressOf(port, password)).catch(async (error: unknown) => {
    if (!failedWith(error, AUTHENTICATION_FAILED)) throw error;
    await setUp(port, password);
    return connect(addressOf(port, password));
  });
  try {
    await followPort(client, port);
    await untilPrimary(client);
  } finally {
    await client.close();
  }
}

/** Makes a listening `mongod` a writable one-node replica set, as transactions need. */
export async function prepareReplicaSet(port: number, password: string): Promise<void> {
  // It hangs up on everyone when it finds that the set names another port. One that has died fails otherwise.
  for (let triesLeft = 5; ; triesLeft -= 1) {
    try {
      return await prepare(port, password);
    } catch (error) {
      if (triesLeft === 0 || !(error instanceof MongoNetworkError)) throw error;
    }
  }
}

/** Stops a `mongod` whose keeper was killed. The password proves that it is ours. */
export async function stopOrphan(port: number, password: string): Promise<void> {
  const client = await connect(addressOf(port, password)).catch(() => undefined);
  // A server that shuts down drops the connection instead of answering.
  await client
    ?.db('admin')
    .command({ shutdown: 1, force: true, timeoutSecs: 0 })
    .catch(() => undefined);
  await client?.close();
}
