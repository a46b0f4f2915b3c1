import { fork } from 'node:child_process';
import { once } from 'node:events';
import { chmod, writeFile } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf, OperatorError } from '../../operator-error';
import { makePrivateDirectory, readIfPresent } from '../../private-file';
import { siblingScript } from '../../sibling-script';
import { findMongod, type Mongod } from './binary';
import { addressOf, type DatabaseFiles, filesIn, secretIn } from './files';
import { greetingOf, keeperReport } from './keeper-protocol';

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

async function joinKeeper(files: DatabaseFiles): Promise<Socket | undefined> {
  const port = Number(await readIfPresent(files.keeper));
  if (!port) return undefined;
  const expected = await greetingOf(files);
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  const greeting = await new Promise<string>((resolve) => {
    socket.setTimeout(2000, () => resolve(''));
    socket.once('data', (data) => resolve(data.toString())).once('close', () => resolve(''));
  });
  if (greeting === expected) return socket;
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
    const report = keeperReport.safeParse(message).data;
    if (!report) throw new OperatorError('The database was stopped as it started: try again.');
    if (report.outcome === 'failed') throw new OperatorError(report.message);
    if (report.outcome === 'ready') await writeFile(files.series, mongod.series);
    return await joinKeeper(files);
  } finally {
    if (keeper.connected) keeper.disconnect();
    keeper.unref();
  }
}

async function joinOrStart({ directory, mongodBin, print }: Options): Promise<Socket> {
  const files = filesIn(directory);
  const running = await joinKeeper(files);
  if (running) return running;

  const dataSeries = (await readIfPresent(files.series))?.trim() || undefined;
  const mongod = await findMongod({ named: mongodBin, dataSeries, print });
  const began = performance.now();
  for (let waited = 0; waited < GIVE_UP_AFTER_MS; waited = performance.now() - began) {
    const keeper =
      (await joinKeeper(files)) ?? (await startKeeper(directory, mongod, waited > EVICT_AFTER_MS));
    if (keeper) return keeper;
    await delay(300);
  }
  throw new OperatorError(
    `Another mongod is using ${files.store}: stop it, or choose another DATA_DIR.`,
  );
}

/** Joins the database that is running in `directory`, or starts it. */
export async function openEmbeddedDatabase(options: Options): Promise<EmbeddedDatabase> {
  const files = filesIn(options.directory);
  await makePrivateDirectory(files.store);
  await chmod(options.directory, 0o700);

  let released = false;
  let connection: Promise<Socket | undefined>;
  /** A keeper that dies is replaced, or its `mongod` would be nobody's to revive or stop. */
  const hold = async (): Promise<Socket> =>
    (await joinOrStart(options)).once('close', () => {
      if (released) return;
      connection = hold().catch((error: unknown) => {
        options.print(messageOf(error));
        return undefined;
      });
    });
  connection = hold();
  await connection;

  return {
    uri: addressOf(Number(await readIfPresent(files.port)), await secretIn(files.password)),
    async release() {
      released = true;
      const keeper = await connection;
      if (keeper?.destroyed === false)
        await new Promise((resolve) => keeper.end().once('close', resolve));
    },
  };
}
