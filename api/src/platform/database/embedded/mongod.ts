import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, rename, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { type DatabaseFiles, secretIn } from './files';
import { prepareReplicaSet, REPLICA_SET } from './replica-set';

/** Another `mongod` has the folder or the port, perhaps only for a moment more. */
export class DatabaseBusy extends Error {}

export interface RunningMongod {
  exited: Promise<unknown>;
  stop: () => Promise<void>;
}

const PARAMETERS = [
  // By default it would spend 15 seconds waiting for other members, and there are none.
  'shutdownTimeoutMillisForSignaledShutdown=0',
  // It would record its own counters every second, in files meant for MongoDB's support staff.
  'diagnosticDataCollectionEnabled=false',
];

/** Starts `mongod` on loopback and resolves once it takes writes. */
export async function launchMongod(
  binary: string,
  files: DatabaseFiles,
  port: number,
): Promise<RunningMongod> {
  const password = await secretIn(files.password);
  await secretIn(files.key);
  const options = {
    dbpath: files.store,
    bind_ip: '127.0.0.1',
    port,
    replSet: REPLICA_SET,
    keyFile: files.key,
    oplogSize: 256,
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  flags.push(...PARAMETERS.map((parameter) => `--setParameter=${parameter}`));
  if (process.platform !== 'win32') flags.push('--nounixsocket');
  const child = spawn(binary, [...flags, '--quiet'], {
    stdio: ['ignore', 'pipe', 'ignore'],
    windowsHide: true,
  });
  const exited = once(child, 'close');
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };

  let startup: string[] | undefined = [];
  const listening = new Promise<void>((resolve) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      // Once it is up, only its warnings and errors are worth the disk.
      if (!startup && /"s":"[WEF]"/.test(line))
        appendFile(files.log, `${line}\n`).catch(() => undefined);
      startup?.push(line);
      if (line.includes('Waiting for connections')) resolve();
    });
  });

  const started = await Promise.race([listening.then(() => true), exited.then(() => false)]);
  const output = `${startup.join('\n')}\n`;
  startup = undefined;
  if (!started && /DBPathInUse|Address already in use/.test(output)) throw new DatabaseBusy();
  try {
    // After a crash, the last log is the one that says why.
    await rename(files.log, files.lastLog).catch(() => undefined);
    await writeFile(files.log, output);
    if (!started)
      throw new Error(`mongod stopped with ${child.signalCode ?? `status ${child.exitCode}`}`);
    await writeFile(files.port, String(port));
    await prepareReplicaSet(port, password);
  } catch (error) {
    await stop();
    throw error;
  }
  return { exited, stop };
}
