import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import path from 'node:path';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';
import { SCRATCH } from '../../../testing/scratch';
import { findMongod } from './binary';
import { addressOf, filesIn, secretIn } from './files';
import { portOf } from './keeper-protocol';
import { launchMongod } from './mongod';
import { prepareReplicaSet } from './replica-set';

async function listening(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return portOf(server);
}

test('follows a new port although mongod hangs up, as it does on finding itself moved', async () => {
  const directory = await mkdtemp(path.join(SCRATCH, 'hangil-data-'));
  onTestFinished(() => rm(directory, { recursive: true, force: true }));
  const files = filesIn(directory);
  await mkdir(files.store);
  const probe = createServer();
  const oldPort = await listening(probe);
  const binary = await findMongod({ named: process.env.MONGOD_BIN, print: () => undefined });
  await once(probe.close(), 'close');
  onTestFinished((await launchMongod(binary.path, files, oldPort)).stop);

  // The new port leads to the same mongod, and hangs up on each of these commands once, in turn.
  const cuts = ['saslContinue', 'system.replset', 'replSetReconfig', 'hello'];
  const newPort = await listening(
    createServer((near) => {
      const far = connect(oldPort, '127.0.0.1');
      for (const side of [near, far])
        side.on('error', () => undefined).on('close', () => [near.destroy(), far.destroy()]);
      far.pipe(near);
      near.on('data', (sent) => {
        if (cuts.length === 0 || !sent.includes(cuts[0])) return void far.write(sent);
        cuts.shift();
        near.destroy();
      });
    }),
  );
  const password = await secretIn(files.password);
  await prepareReplicaSet(newPort, password);

  expect(cuts).toEqual([]);
  const client = await MongoClient.connect(addressOf(oldPort, password));
  onTestFinished(() => client.close());
  expect(await client.db().command({ hello: 1 })).toMatchObject({
    isWritablePrimary: true,
    hosts: [`127.0.0.1:${newPort}`],
  });
});
