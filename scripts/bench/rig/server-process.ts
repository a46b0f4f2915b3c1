import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import * as z from 'zod';
import { afterwards, RESULTS, ROOT } from './clean-up';

const usage = z.object({ cpuMs: z.number(), peakMegabytes: z.number() });

export interface ServerProcess {
  url: string;
  ask: (question: 'startProfile' | 'stopProfile') => Promise<unknown>;
  usage: () => Promise<z.output<typeof usage>>;
  isRunning: () => boolean;
  /** Resolves to its exit status, or null if the signal ended it. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

interface Launch {
  /** Names its log, which is kept in `bench-results` until the next run. */
  name: string;
  /** Its working folder, where there is no `.env`. */
  folder: string;
  environment: Record<string, string>;
}

/** Resolves once it has printed its address. It inherits none of the school's settings. */
export async function startProcess(
  args: string[],
  { name, folder, environment }: Launch,
): Promise<ServerProcess> {
  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_BIN } = process.env;
  const logFile = path.join(RESULTS, `${name}.log`);
  const log = openSync(logFile, 'w');
  const probe = new URL('probe.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', probe, ...args], {
    cwd: folder,
    env: { PATH, HOME, XDG_CACHE_HOME, MONGOD_BIN, ...environment },
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const exited = once(child, 'exit');
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    await exited;
    return child.exitCode;
  }
  afterwards(stop);

  async function ask(question: string): Promise<unknown> {
    if (!isRunning()) throw new Error(`${name} has stopped: see ${logFile}`);
    child.send(question);
    const [reply]: unknown[] = await once(child, 'message');
    return reply;
  }

  while (isRunning()) {
    const url = /(http:\/\/127\.0\.0\.1:\d+)\/\n/.exec(await readFile(logFile, 'utf8'))?.[1];
    if (url)
      return { url, ask, usage: async () => usage.parse(await ask('usage')), isRunning, stop };
    await delay(100);
  }
  throw new Error(`${name} did not start:\n${await readFile(logFile, 'utf8')}`);
}

export const startHangil = (launch: Launch): Promise<ServerProcess> =>
  startProcess([path.join(ROOT, 'dist/server/hangil.js'), 'start'], launch);
