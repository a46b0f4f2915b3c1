import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { OperatorError } from '../../operator-error';
import { makePrivateDirectory, readIfPresent } from '../../private-file';
import { siblingScript } from '../../sibling-script';
import { findMongod, type Mongod } from './binary';
import { addressOf, type DatabaseFiles, filesIn, secretIn } from './files';
import { greetingFor, keeperReport } from './keeper-protocol';

export interface EmbeddedDatabase {
  uri: string;
  /** Stops `mongod`, and waits for that, unless another process is using it too. */
  release: () => Promise<void>;
}

interface Options {
  directory: string;
  mongodBin: string | undefined;
  print: (text: string) => void;
}

/** How long another `mongod` may hold the folder before it is taken for an orphan. */
const EVICT_AFTER_MS = 8000;
const GIVE_UP_AFTER_MS = 40_000;

async function joinKeeper(files: DatabaseFiles, password: string): Promise<Socket | undefined> {
  const port = Number(await readIfPresent(files.keeper));
  if (!port) return undefined;
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  const greeting = await new Promise<string>((resolve) => {
    socket.setTimeout(2000, () => resolve(''));
    socket.once('data', (data) => resolve(data.toString())).once('close', () => resolve(''));
  });
  if (greeting === greetingFor(password)) return socket;
  socket.destroy();
  return undefined;
}

async function startKeeper(
  directory: string,
  mongod: Mongod,
  evict: boolean,
): Promise<Socket | undefined> {
  const files = filesIn(directory);
  const { path, execArgv } = siblingScript(import.meta.url, 'keeper');
  // Detached, so that Ctrl-C reaches the server first and the database outlasts its last request.
  const keeper = fork(path, [directory, mongod.path, ...(evict ? ['--evict'] : [])], {
    execArgv,
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  try {
    const [message]: unknown[] = await Promise.race([
      once(keeper, 'message'),
      once(keeper, 'exit'),
    ]);
    const report = keeperReport.safeParse(message).data ?? {
      outcome: 'failed',
      reason: 'its keeper stopped',
    };
    if (report.outcome === 'failed') {
      throw new OperatorError(
        `The database did not start (${report.reason}): see ${files.log} for the cause.`,
      );
    }
    if (report.outcome === 'ready') await writeFile(files.series, mongod.series);
    return await joinKeeper(files, await secretIn(files.password));
  } finally {
    if (keeper.connected) keeper.disconnect();
    keeper.unref();
  }
}

/** Joins the database that is running in `directory`, or starts it. */
export async function openEmbeddedDatabase({
  directory,
  mongodBin,
  print,
}: Options): Promise<EmbeddedDatabase> {
  const files = filesIn(directory);
  await makePrivateDirectory(files.store);
  const password = await secretIn(files.password);

  let keeper = await joinKeeper(files, password);
  if (!keeper) {
    const dataSeries = (await readIfPresent(files.series))?.trim() || undefined;
    const mongod = await findMongod({ named: mongodBin, dataSeries, print });
    const began = performance.now();
    while (
      !(keeper ??= await startKeeper(directory, mongod, performance.now() - began > EVICT_AFTER_MS))
    ) {
      if (performance.now() - began > GIVE_UP_AFTER_MS) {
        throw new OperatorError(
          `Another mongod is using ${files.store}: stop it, or choose another DATA_DIR.`,
        );
      }
      await delay(300);
      keeper = await joinKeeper(files, password);
    }
  }

  const connection = keeper;
  return {
    uri: addressOf(Number(await readIfPresent(files.port)), password),
    async release() {
      if (!connection.destroyed)
        await new Promise((resolve) => connection.end().once('close', resolve));
    },
  };
}
