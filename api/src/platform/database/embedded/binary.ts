import { execFile } from 'node:child_process';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { OperatorError } from '../../operator-error';
import { readIfPresent } from '../../private-file';

const run = promisify(execFile);

/** The release series that Hangil provides, and the release that it downloads. */
const SERIES = '8.0';
const RELEASE = '8.0.23';
const OLDEST_SERIES = '7.0';

export interface Mongod {
  path: string;
  series: string;
}

interface Search {
  /** `MONGOD_BIN`. */
  named: string | undefined;
  /** The series that wrote the data, if there is any yet. */
  dataSeries: string | undefined;
  print: (text: string) => void;
}

const isOlder = (series: string, than: string): boolean =>
  series.localeCompare(than, 'en', { numeric: true }) < 0;

async function inspect(file: string | undefined): Promise<Mongod | undefined> {
  if (!file) return undefined;
  const output = await run(file, ['--version']).catch(() => undefined);
  const series = output?.stdout.match(/db version v(\d+\.\d+)/)?.[1];
  return series ? { path: file, series } : undefined;
}

async function installWithConda(
  cache: string,
  print: Search['print'],
): Promise<string | undefined> {
  for (const tool of ['micromamba', 'mamba', 'conda']) {
    if (!(await run(tool, ['--version']).catch(() => undefined))) continue;
    print(`Installing MongoDB ${SERIES} with ${tool}. This happens once.`);
    // A folder of its own, so that two first starts do not install over each other.
    const prefix = path.join(cache, `mongodb-${SERIES}-${process.pid}`);
    try {
      const source = ['--override-channels', '-c', 'conda-forge'];
      await run(tool, ['create', '-y', '-q', '-p', prefix, ...source, `mongodb=${SERIES}`]);
      return path.join(
        prefix,
        process.platform === 'win32' ? 'Library/bin/mongod.exe' : 'bin/mongod',
      );
    } catch {
      await rm(prefix, { recursive: true, force: true });
    }
  }
  return undefined;
}

async function download(cache: string, print: Search['print']): Promise<string | undefined> {
  print(`Downloading MongoDB ${RELEASE}. This happens once.`);
  const { MongoBinary } = await import('mongodb-memory-server-core');
  return MongoBinary.getPath({ version: RELEASE, downloadDir: cache }).catch(() => undefined);
}

async function namedBinary(named: string, dataSeries: string | undefined): Promise<Mongod> {
  const mongod = await inspect(named);
  const needed = dataSeries ?? OLDEST_SERIES;
  if (mongod && !isOlder(mongod.series, needed)) return mongod;
  const fault = mongod ? `is MongoDB ${mongod.series}` : `(${named}) is not a mongod that runs`;
  throw new OperatorError(
    `MONGOD_BIN ${fault}: point it at MongoDB ${needed} or later, or unset it.`,
  );
}

/** Finds a `mongod` that can open the data, installing one for this user if there is none. */
export async function findMongod({ named, dataSeries, print }: Search): Promise<Mongod> {
  if (named) return namedBinary(named, dataSeries);

  const fits = (mongod: Mongod | undefined): mongod is Mongod =>
    mongod !== undefined &&
    (dataSeries ? mongod.series === dataSeries : !isOlder(mongod.series, OLDEST_SERIES));
  const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'hangil');
  const pointer = path.join(cache, 'mongod-path');
  for (const candidate of [await readIfPresent(pointer), 'mongod']) {
    const mongod = await inspect(candidate);
    if (fits(mongod)) return mongod;
  }

  const wanted = dataSeries ?? SERIES;
  for (const provide of wanted === SERIES ? [installWithConda, download] : []) {
    await mkdir(cache, { recursive: true });
    const mongod = await inspect(await provide(cache, print));
    if (!fits(mongod)) continue;
    await writeFile(pointer, mongod.path);
    return mongod;
  }
  throw new OperatorError(
    `No MongoDB ${wanted} could be found or fetched: install it (or micromamba) and put it on PATH or in MONGOD_BIN, or set MONGODB_URI to a replica set.`,
  );
}
