/**
 * The process that owns the embedded `mongod`. Each Hangil process that uses the database holds a
 * connection to the keeper, which stops `mongod` when the last one closes. So commands can share
 * the server's database, and not even `kill -9` of the server leaves an orphan.
 */
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, OperatorError } from '../../operator-error';
import { readIfPresent } from '../../private-file';
import { filesIn, secretIn } from './files';
import { greetingOf, type KeeperReport, portOf } from './keeper-protocol';
import { DatabaseBusy, launchMongod, type RunningMongod } from './mongod';
import { stopOrphan } from './replica-set';

const [directory = '', binary = ''] = process.argv.slice(2);
const files = filesIn(directory);
const users = new Set<Socket>();
let mongod: Promise<RunningMongod | undefined> = Promise.resolve(undefined);
let stopping = false;

/** `preferred` if it is free, else any port that is. */
async function freePort(preferred: number): Promise<number> {
  const probe = createServer().listen(preferred, '127.0.0.1');
  const listening = await once(probe, 'listening').catch(() => undefined);
  if (!listening) return freePort(0);
  const port = portOf(probe);
  await once(probe.close(), 'close');
  return port;
}

async function stop(): Promise<void> {
  if (stopping) return;
  stopping = true;
  await (await mongod)?.stop();
  try {
    const isOurs = (await readIfPresent(files.keeper)) === String(portOf(door));
    if (isOurs) rmSync(files.keeper, { force: true });
  } finally {
    process.exit(0);
  }
}

/** Brings `mongod` back on the same port if it dies while anyone still needs it. */
async function revive(port: number): Promise<void> {
  for (;;) {
    const running = await mongod;
    await running?.exited;
    await delay(500);
    if (stopping) return;
    mongod = launchMongod(binary, files, port).catch(() => undefined);
  }
}

function admit(socket: Socket, greeting: string): void {
  socket.on('error', () => undefined);
  if (stopping) return void socket.destroy();
  users.add(socket);
  socket.write(greeting);
  const leave = (): void => {
    users.delete(socket);
    // The last user's connection stays open until we exit, so that it can wait for the shutdown.
    if (users.size === 0 && !process.connected) void stop();
    else socket.destroy();
  };
  socket.resume().once('end', leave).once('close', leave);
}

function failure(error: unknown): KeeperReport {
  const message =
    error instanceof OperatorError
      ? error.message
      : `The database did not start (${messageOf(error)}): see ${files.log} for the cause.`;
  return { outcome: 'failed', message };
}

async function start(): Promise<KeeperReport> {
  const password = await secretIn(files.password);
  const greeting = await greetingOf(files);
  const lastPort = Number(await readIfPresent(files.port)) || 0;
  const port = await freePort(lastPort);
  // Nobody would stop a mongod that was started now.
  if (stopping) return { outcome: 'busy' };
  const launching = launchMongod(binary, files, port);
  mongod = launching.catch(() => undefined);
  try {
    await launching;
  } catch (error) {
    if (!(error instanceof DatabaseBusy)) return failure(error);
    if (process.argv.includes('--evict') && lastPort) await stopOrphan(lastPort, password);
    return { outcome: 'busy' };
  }
  door.on('connection', (socket) => admit(socket, greeting));
  writeFileSync(files.keeper, String(portOf(door)));
  void revive(port);
  return { outcome: 'ready' };
}

const door = createServer({ allowHalfOpen: true }).listen(0, '127.0.0.1');
await once(door, 'listening');
// Whoever started us counts as a user until they disconnect.
process.on('disconnect', () => users.size === 0 && void stop());
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void stop());
process.on('uncaughtException', () => void stop());
if (process.connected) process.send?.(await start().catch(failure), () => undefined);
else await stop();
