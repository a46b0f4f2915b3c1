import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import path from 'node:path';
import { findMongod } from '@hangil/api/platform/database/embedded/binary';
import { portOf } from '@hangil/api/platform/database/embedded/keeper-protocol';
import { type Document, MongoClient } from 'mongodb';
import { progress } from '../report';
import { afterwards, RESULTS, scratchFolder } from '../rig/clean-up';
import { inTurns } from '../rig/in-turns';
import { until } from '../rig/until';

const NAME = 'bench';

interface Member {
  host: string;
  /** Does nothing if it is running. */
  start: () => Promise<void>;
  stop: (signal: 'SIGTERM' | 'SIGKILL') => Promise<void>;
  /** To the others, a frozen member is like one that the network has cut off. */
  freeze: (frozen: boolean) => void;
  command: (command: Document) => Promise<Document>;
}

export interface ReplicaSet {
  uri: string;
  members: Member[];
  primary: () => Promise<Member>;
  /** Starts the members that are down, and waits until all have their places. */
  mend: () => Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const port = portOf(server);
  await once(server.close(), 'close');
  return port;
}

async function startMember(binary: string, folder: string): Promise<Member> {
  await mkdir(folder);
  const port = await freePort();
  const host = `127.0.0.1:${port}`;
  const logpath = path.join(RESULTS, `${path.basename(folder)}.log`);
  await rm(logpath, { force: true });
  const options = {
    dbpath: folder,
    logpath,
    bind_ip: '127.0.0.1',
    port,
    replSet: NAME,
    oplogSize: 256,
    wiredTigerCacheSizeGB: 0.5,
    // Without the usual 15 seconds of notice, requests meet the shutdown itself.
    setParameter: 'shutdownTimeoutMillisForSignaledShutdown=0',
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  let running: ChildProcess | undefined;

  const member: Member = {
    host,
    async command(command) {
      if (!running) throw new Error(`mongod on ${host} is not running`);
      const client = new MongoClient(`mongodb://${host}/?directConnection=true`);
      return client
        .db('admin')
        .command(command)
        .finally(() => client.close());
    },
    async start() {
      if (running) return;
      running = spawn(binary, [...flags, '--logappend', '--nounixsocket', '--quiet'], {
        stdio: 'ignore',
      });
      running.once('exit', () => (running = undefined));
      await until(`mongod on ${host}`, () => member.command({ ping: 1 }).catch(() => undefined));
    },
    async stop(signal) {
      if (running?.kill(signal)) await once(running, 'exit');
    },
    freeze: (frozen) => void running?.kill(frozen ? 'SIGSTOP' : 'SIGCONT'),
  };
  afterwards(() => member.stop('SIGKILL'));
  await member.start();
  return member;
}

/** Three members on loopback, with MongoDB's own timing of elections. */
export async function startReplicaSet(): Promise<ReplicaSet> {
  progress('Starting three members');
  const folder = await scratchFolder();
  const mongod = await findMongod({
    named: process.env.MONGOD_BIN,
    dataSeries: undefined,
    print: console.error,
  });
  const members = await inTurns([1, 2, 3], 1, (at) =>
    startMember(mongod.path, path.join(folder, `mongod-${at}`)),
  );
  await members[0]?.command({
    replSetInitiate: { _id: NAME, members: members.map(({ host }, _id) => ({ _id, host })) },
  });

  const greetings = (): Promise<Document[]> =>
    Promise.all(members.map((member) => member.command({ hello: 1 }).catch(() => ({}))));
  const primary = (): Promise<Member> =>
    until(
      'a primary',
      async () => members[(await greetings()).findIndex((hello) => hello.isWritablePrimary)],
    );
  async function mend(): Promise<void> {
    await Promise.all(members.map((member) => member.start()));
    await until('every member', async () =>
      (await greetings()).every((hello) => hello.isWritablePrimary || hello.secondary),
    );
    await primary();
  }
  await mend();
  const uri = `mongodb://${members.map(({ host }) => host).join(',')}/hangil?replicaSet=${NAME}`;
  return { uri, members, primary, mend };
}
