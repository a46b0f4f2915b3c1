import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { messageOf, OperatorError } from '../../operator-error';
import { readIfPresent } from '../../private-file';
import { PROVIDERS, run, SERIES } from './providers';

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

/** Only the data's own series: an older one cannot open it, and a newer one may leave no way back. */
const fits = ({ series }: Mongod, dataSeries: string | undefined): boolean =>
  dataSeries
    ? series === dataSeries
    : series.localeCompare(OLDEST_SERIES, 'en', { numeric: true }) >= 0;

async function inspect(file: string | undefined): Promise<Mongod | undefined> {
  if (!file) return undefined;
  const output = await run(file, ['--version']).catch(() => undefined);
  const series = output?.stdout.match(/db version v(\d+\.\d+)/)?.[1];
  return series ? { path: file, series } : undefined;
}

async function namedBinary(named: string, dataSeries: string | undefined): Promise<Mongod> {
  const mongod = await inspect(named);
  if (mongod && fits(mongod, dataSeries)) return mongod;
  const fault = mongod ? `is MongoDB ${mongod.series}` : `(${named}) is not a mongod that runs`;
  const needed = dataSeries ? `${dataSeries}, which wrote the data` : `${OLDEST_SERIES} or later`;
  throw new OperatorError(`MONGOD_BIN ${fault}: point it at MongoDB ${needed}, or unset it.`);
}

async function provide(cache: string, print: Search['print']): Promise<Mongod | undefined> {
  await mkdir(cache, { recursive: true });
  for (const provider of PROVIDERS) {
    // A folder for each try, so that neither a failed one nor another start can spoil it.
    const folder = await mkdtemp(path.join(cache, `mongodb-${SERIES}-`));
    try {
      const binary = await provider(folder, print);
      const mongod = await inspect(binary);
      if (mongod?.series === SERIES) return mongod;
      if (binary) print('That failed: the mongod that it gave does not run on this machine.');
    } catch (error) {
      print(`That failed: ${messageOf(error).trim()}`);
    }
    await rm(folder, { recursive: true, force: true });
  }
  return undefined;
}

/** Finds a `mongod` that can open the data, installing one for this user if there is none. */
export async function findMongod({ named, dataSeries, print }: Search): Promise<Mongod> {
  if (named) return namedBinary(named, dataSeries);

  const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'hangil');
  const pointer = path.join(cache, 'mongod-path');
  for (const candidate of [await readIfPresent(pointer), 'mongod']) {
    const mongod = await inspect(candidate);
    if (mongod && fits(mongod, dataSeries)) return mongod;
  }

  if (dataSeries && dataSeries !== SERIES) {
    throw new OperatorError(
      `The data was written by MongoDB ${dataSeries}: put a mongod of that series on PATH or in MONGOD_BIN.`,
    );
  }
  const provided = await provide(cache, print);
  if (!provided) {
    throw new OperatorError(
      `No MongoDB ${SERIES} could be found or fetched: install it (or micromamba) and put it on PATH or in MONGOD_BIN, or set MONGODB_URI to a replica set.`,
    );
  }
  await writeFile(pointer, provided.path);
  return provided;
}
