import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { MongoServerError, MongoWriteConcernError } from 'mongodb';
import { afterAll, expect, test } from 'vitest';
import { PATIENTLY } from '../../scripts/testing/installation';
import { portOf } from './platform/database/embedded/keeper-protocol';
import { isOutage } from './platform/database/outage';
import { makeGroup } from './testing/factories';
import { workerDatabaseUri, refusal, testApp } from './testing/test-app';

/** The way to the database, which breaks when a command with `breaksOn` in it passes. */
const line = { up: true, breaksOn: '', sockets: new Set<Socket>() };
const uri = new URL(workerDatabaseUri());
const databasePort = Number(uri.port);
const relay = createServer((near) => {
  if (!line.up) return void near.destroy();
  const far = connect(databasePort, '127.0.0.1');
  for (const socket of [near, far]) line.sockets.add(socket.on('error', () => {}));
  far.pipe(near);
  near.on('end', () => far.end());
  near.on('data', (bytes) => {
    if (!line.breaksOn || !bytes.includes(line.breaksOn)) return void far.write(bytes);
    line.up = false;
    for (const socket of line.sockets) socket.destroy();
  });
}).listen(0, '127.0.0.1');
await once(relay, 'listening');
uri.port = String(portOf(relay));
afterAll(() => void relay.close());

const app = testApp({ MONGODB_URI: uri.href, LOG_LEVEL: 'silent' });

test('an outage refuses the request in flight and later ones, and ends by itself', async () => {
  const { words } = await makeGroup(app);
  const student = await app.signIn('student', { trial: true });
  const body = { id: randomUUID(), itemId: words[0].id, exercise: 'flashcard', given: 'good' };

  // In the middle of a transaction, which the driver alone would try again for two minutes.
  line.breaksOn = body.id;
  await student.post('/study/answers', body).expect(refusal('database_unavailable'));
  // It makes no query, so only the gate can refuse it.
  await app.anonymous.get('/nothing').expect(refusal('database_unavailable'));
  await app.anonymous.get('/health').expect(refusal('database_unavailable'));

  Object.assign(line, { up: true, breaksOn: '' });
  await expect.poll(async () => (await app.anonymous.get('/health')).status, PATIENTLY).toBe(200);
  await student.post('/study/answers', body).expect(200);
  expect(await app.rows('answers')).toHaveLength(1);
});

test.each([
  ['not primary', new MongoServerError({ code: 10_107 }), true],
  ['shutting down', new MongoServerError({ code: 11_600 }), true],
  [
    'no majority',
    new MongoWriteConcernError({ writeConcernError: { code: 64, errmsg: '' }, ok: 1 }),
    true,
  ],
  ['a duplicate key', new MongoServerError({ code: 11_000 }), false],
  ['a bug', new TypeError('x'), false],
])('%s is an outage or not', (_name, error, expected) => {
  expect(isOutage(error)).toBe(expected);
});
