import { execFile } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { siblingScript } from '../../sibling-script';

export const run = promisify(execFile);

/** The release series that Hangil provides, and the release that it downloads. */
export const SERIES = '8.0';
const RELEASE = '8.0.23';

/** Puts MongoDB into an empty folder and returns its `mongod`, or nothing if it does not apply. */
type Provider = (folder: string, print: (text: string) => void) => Promise<string | undefined>;

const conda =
  (tool: string): Provider =>
  async (folder, print) => {
    if (!(await run(tool, ['--version']).catch(() => undefined))) return undefined;
    print(`Installing MongoDB ${SERIES} with ${tool}. This happens once.`);
    const prefix = path.join(folder, 'conda');
    const source = ['--override-channels', '-c', 'conda-forge'];
    await run(tool, ['create', '-y', '-q', '-p', prefix, ...source, `mongodb=${SERIES}`]);
    const binary = process.platform === 'win32' ? 'Library/bin/mongod.exe' : 'bin/mongod';
    return path.join(prefix, binary);
  };

const download: Provider = async (folder, print) => {
  print(`Downloading MongoDB ${RELEASE}. This happens once.`);
  const script = siblingScript(import.meta.url, 'download-worker');
  const worker = new Worker(script.path, {
    execArgv: script.execArgv,
    workerData: { version: RELEASE, downloadDir: folder },
    stdout: true,
  });
  createInterface({ input: worker.stdout }).on('line', (line) => line && print(line));
  try {
    const [binary]: unknown[] = await once(worker, 'message');
    return String(binary);
  } finally {
    await worker.terminate();
  }
};

/** In the order in which they are tried. */
export const PROVIDERS: Provider[] = [...['micromamba', 'mamba', 'conda'].map(conda), download];
