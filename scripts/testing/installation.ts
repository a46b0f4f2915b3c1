import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import path from 'node:path';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished } from 'vitest';
import {
  ADMIN,
  databaseUri,
  type Hangil,
  newDataDirectory,
  runHangil,
  startHangil,
} from './hangil-process';

type Variables = Record<string, string | undefined>;

/** For `expect.poll`, whose own limit of one second is too short on a busy machine. */
export const PATIENTLY = { timeout: 120_000, interval: 100 };

/** One installation of the built product. Whatever it starts is stopped when the test ends. */
export function installation(variables: Variables = {}) {
  const directory = newDataDirectory();
  const environment = { DATA_DIR: directory, ...variables };
  const file = (name: string) => path.join(directory, name);
  const read = (name: string) => readFileSync(file(name), 'utf8');
  const servers: Hangil[] = [];

  /** The ids of the keepers and `mongod`s that run on this folder. */
  const processes = (program = '', folder = file('database')) =>
    execFileSync('ps', ['-A', '-ww', '-o', 'pid=,args='], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(folder) && line.includes(program))
      .map((line) => Number.parseInt(line));

  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    for (const pid of processes()) process.kill(pid, 'SIGKILL');
    rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
  });

  return {
    directory,
    file,
    read,
    processes,
    run: (args: string[], more: Variables = {}, input = '') =>
      runHangil(args, { ...environment, ...more }, input),
    async start(more: Variables = {}, command?: string) {
      const server = await startHangil({ ...environment, ...more }, command);
      servers.push(server);
      return server;
    },
    uri: () => databaseUri(directory),
  };
}

export async function openClient(uri: string) {
  const client = await MongoClient.connect(uri);
  onTestFinished(() => client.close());
  return client;
}

/** Calls the API as the first admin, or as someone else. */
export async function signedIn(server: Hangil, credentials = ADMIN) {
  const { token } = await server.call('POST /auth/login', credentials);
  return (route: string, body?: object) => server.call(route, body, token);
}

export async function addGroup(server: Hangil, name: string) {
  const api = await signedIn(server);
  return api('POST /admin/vocabulary-groups', { name, language: 'ko', level: 'beginner' });
}

/** In the order in which they were made. */
export async function groupNames(server: Hangil, credentials = ADMIN): Promise<string[]> {
  const api = await signedIn(server, credentials);
  const groups = await api('GET /admin/vocabulary-groups?sort=["createdAt","ASC"]');
  return groups.map(({ name }: { name: string }) => name);
}

/** Holds a port until the test ends, and hangs up on whoever calls. */
export async function occupyPort(port = 0) {
  const server = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return String((server.address() as AddressInfo).port);
}

/** A failure that is one line, so with no stack, and that says this. */
export function expectRefusal(result: { status: number; stderr: string }, advice: RegExp) {
  expect(result.stderr).toMatch(advice);
  expect(result.stderr).toMatch(/^[^\n]+\.\n$/);
  expect(result.status).toBe(1);
}
