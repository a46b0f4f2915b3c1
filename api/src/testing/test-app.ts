import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { Agent, createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ERROR_STATUS, type ErrorCode } from '@hangil/shared/http/error-codes';
import type { Role } from '@hangil/shared/users/roles';
import { MongoClient } from 'mongodb';
import supertest from 'supertest';
import { afterAll, beforeAll, expect, inject } from 'vitest';
import { createApp } from '../app';
import { readConfig } from '../config';
import { openSession } from '../modules/auth/authentication-service';
import { grantTrial } from '../modules/billing/service';
import { storedMailServer } from '../modules/settings/mail-service';
import { forgetSettings, writeSetting } from '../modules/settings/service';
import { createUser } from '../modules/users/service';
import { type Context, createContext } from '../platform/context';
import { nativeDatabase, openDatabase } from '../platform/database/database';
import { portOf } from '../platform/database/embedded/keeper-protocol';
import { hashPassword } from '../platform/password';
import { openMailbox } from './mailbox';
import { noteChanges } from '../platform/database/revisions';

export const PASSWORD = 'Correct-horse1';
export const newEmail = () => `person-${randomUUID().slice(0, 8)}@example.com`;
export const newDatabaseUri = (name: string = randomUUID()) =>
  inject('mongodbUri').replace('/hangil?', `/test-${name}?`);

/** By process, since Vitest can give two running workers the same pool id. */
export const workerDatabaseUri = () => newDatabaseUri(`worker-${process.pid}`);

/** Making every collection and index takes seconds, so a worker's files take turns with one database. */
async function emptiedDatabaseUri() {
  const uri = workerDatabaseUri();
  const client = await MongoClient.connect(uri);
  for (const collection of await client.db().collections())
    if (!collection.collectionName.startsWith('system.')) await collection.deleteMany();
  await client.close();
  return uri;
}

/**
 * The real API on a real database and SMTP server, with a clock that moves only when told to.
 * Call it at the top of a test file; it is ready inside the tests.
 */
export function testApp(environment: Record<string, string> = {}) {
  let now = new Date('2027-03-01T03:00:00Z');
  let passwordHash: string;
  let ctx: Context;
  let mailbox: Awaited<ReturnType<typeof openMailbox>>;
  // Neither side closes a connection, so none is lost just as a request takes it.
  const server = createServer({ keepAliveTimeout: 0 });
  const agent = new Agent({ keepAlive: true });

  /** Makes requests under /api, with this token if one is given. */
  function client(token?: string | (() => string)) {
    const call = (method: 'get' | 'post' | 'put' | 'delete') => (url: string, body?: object) => {
      const request = supertest(server)[method](`/api${url}`).agent(agent);
      if (token) void request.auth(typeof token === 'string' ? token : token(), { type: 'bearer' });
      return body ? request.send(body) : request;
    };
    return { get: call('get'), post: call('post'), put: call('put'), delete: call('delete') };
  }

  const app = {
    get ctx() {
      return ctx;
    },
    get mailbox() {
      return mailbox;
    },
    printed: [] as string[],
    server,
    client,
    /** What a collection holds, as it is stored. */
    rows: (collection: string, filter: object = {}) =>
      nativeDatabase().collection(collection).find(filter).toArray(),
    async erase(collection: string) {
      await nativeDatabase().collection(collection).deleteMany();
      await noteChanges([collection]);
    },
    anonymous: client(),
    now: () => now,
    advance(milliseconds: number) {
      now = new Date(now.getTime() + milliseconds);
    },
    async setting(key: string, value: unknown) {
      await writeSetting(ctx, key, value);
      forgetSettings(ctx);
    },
    /** A new user, signed in. With `trial`, they have a week of Korean. */
    async signIn(role: Role, { trial = false } = {}) {
      const user = await createUser(ctx, { email: newEmail(), role, passwordHash });
      if (trial) await grantTrial(ctx, user);
      let { token } = await openSession(ctx, user, true);
      return {
        ...client(() => token),
        id: user._id.toString(),
        email: user.email,
        token,
        /** Goes on with a new login, since one lasts 30 days. The old token stays valid too. */
        async signInAgain() {
          ({ token } = await openSession(ctx, user, true));
        },
      };
    },
  };

  let closeDatabase: () => Promise<void>;
  beforeAll(async () => {
    mailbox = await openMailbox();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${portOf(server)}`;
    const config = readConfig({
      DATA_DIR: await mkdtemp(path.join(tmpdir(), 'hangil-api-')),
      MONGODB_URI: await emptiedDatabaseUri(),
      SMTP_URL: mailbox.url,
      LOG_LEVEL: 'error',
      // So that no test can reach a real provider.
      MOMO_API_URL: url,
      STRIPE_API_URL: url,
      ...environment,
    });
    ctx = await createContext(config, {
      clock: { now: app.now },
      print: (text) => app.printed.push(text),
      seed: (seeding) => writeSetting(seeding, 'app_name', 'Seeded'),
      storedMailServer,
    });
    closeDatabase = await openDatabase(ctx);
    // What the last file left in this process's caches is gone from the database.
    await noteChanges();
    passwordHash = await hashPassword(PASSWORD);
    ctx.listeningAt = url;
    server.on('request', createApp(ctx));
  });
  afterAll(async () => {
    agent.destroy();
    server.close();
    await ctx.background.idle();
    await closeDatabase();
    await mailbox.close();
    await rm(ctx.config.dataDir, { recursive: true, force: true });
  });
  return app;
}

/** For `.expect()`: the answer is this refusal, with the status that its code stands for. */
export const refusal = (code: ErrorCode) => (response: supertest.Response) =>
  expect({ status: response.status, ...response.body }).toMatchObject({
    status: ERROR_STATUS[code],
    success: false,
    code,
  });

export type TestApp = ReturnType<typeof testApp>;
