import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SCRATCH } from '../../api/src/testing/scratch';

const BIN = path.join(import.meta.dirname, '../../dist/server/hangil.js');
// Under Vitest a command lives for seconds, in which optimising its code costs more than it saves.
const NODE_FLAGS = process.env.VITEST ? ['--no-opt'] : [];

export const ADMIN = { email: 'owner@example.com', password: 'Owner-pass1' };

export const newDataDirectory = () => mkdtempSync(path.join(SCRATCH, 'hangil-data-'));

/** The address of a data folder's embedded database, while it runs. */
export function databaseUri(directory: string) {
  const read = (name: string) => readFileSync(path.join(directory, 'database', name), 'utf8');
  return `mongodb://hangil:${read('password')}@127.0.0.1:${read('port')}/hangil?directConnection=true&authSource=admin`;
}

type Environment = Record<string, string | undefined> & { DATA_DIR: string };

export type Hangil = Awaited<ReturnType<typeof startHangil>>;

/** The built `hangil`, with nothing of the developer's own settings or `.env`, and no lessons unless asked. */
function launch(args: string[], environment: Environment) {
  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_BIN } = process.env;
  const admin = { ADMIN_EMAIL: ADMIN.email, ADMIN_PASSWORD: ADMIN.password };
  const child = spawn(process.execPath, [...NODE_FLAGS, BIN, ...args], {
    cwd: environment.CWD ?? import.meta.dirname,
    env: {
      PATH,
      HOME,
      XDG_CACHE_HOME,
      MONGOD_BIN,
      PORT: '0',
      STARTER_LESSONS: 'false',
      ...admin,
      ...environment,
    },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, output, closed: once(child, 'close') };
}

export async function runHangil(args: string[], environment: Environment, input = '') {
  const { child, output, closed } = launch(args, environment);
  child.stdin.end(input);
  const [status] = await closed;
  return { status: status as number, ...output };
}

export async function startHangil(environment: Environment, command = 'start') {
  const { child, output, closed } = launch([command], environment);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = output.stdout.match(/Learners +(\S+)\//)?.[1];
      if (address) resolve(address);
    });
    void closed.then(() => reject(new Error(`hangil stopped: ${output.stderr}`)));
  });
  return {
    url,
    output,
    /** Calls the API, and throws unless it succeeds. */
    async call(route: string, body?: object, token?: string) {
      const [method, address] = route.split(' ');
      const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
      const response = await fetch(`${url}/api${address}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${route}: ${response.status} ${await response.text()}`);
      return response.json();
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await closed;
    },
  };
}
