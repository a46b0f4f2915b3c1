import { existsSync } from 'node:fs';
import path from 'node:path';
import '@hangil/api/assembly';
import { type Config, readConfig } from '@hangil/api/config';
import { storedMailServer } from '@hangil/api/modules/settings/mail-service';
import { type Context, createContext } from '@hangil/api/platform/context';
import { openDatabase } from '@hangil/api/platform/database/database';
import { seedStarterContent } from '../seed/starter';
import { loadEnvFile } from './env-file';

export function loadConfig(): Config {
  loadEnvFile();
  return readConfig(process.env);
}

export const loadContext = (print: Context['print']): Promise<Context> =>
  createContext(loadConfig(), { print, seed: seedStarterContent, storedMailServer });

/** Which school a command is about to touch. The address is not quoted, as it holds a password. */
export const placeOf = ({ mongodbUri, dataDir }: Config): string =>
  mongodbUri ? 'the database at MONGODB_URI' : dataDir;

/** `DATA_DIR` and `.env` follow the working folder, so this is usually a command run in the wrong one. */
export const lacksDatabase = ({ mongodbUri, dataDir }: Config): boolean =>
  !mongodbUri && !existsSync(path.join(dataDir, 'database'));

export const FIND_THE_SCHOOL = 'run this in the folder that the server runs in, or set DATA_DIR.';

/** Runs a command on the server's database, which is started for the purpose if it is not up. */
export async function withDatabase<Result>(
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  // Progress goes to stderr, leaving stdout to the command's result.
  const ctx = await loadContext(console.error);
  if (lacksDatabase(ctx.config))
    ctx.print(
      `Making a new database in ${ctx.config.dataDir}. If you meant an existing school, ${FIND_THE_SCHOOL}`,
    );
  const close = await openDatabase(ctx);
  try {
    return await work(ctx);
  } finally {
    await ctx.background.idle();
    await close();
  }
}

const isRunByNpm = (): boolean => process.env.npm_package_name === 'hangil';

/** A path as the operator meant it: `npm run` moves to the project's root before it calls us. */
export const typedPath = (file: string): string =>
  path.resolve(isRunByNpm() ? (process.env.INIT_CWD ?? '') : '', file);

/** A command as this operator would type it. */
export const commandLine = (name: string, argument: string): string =>
  isRunByNpm() ? `npm run ${name} -- ${argument}` : `hangil ${name} ${argument}`;
