import path from 'node:path';
import { readConfig } from '@hangil/api/config';
import { storedMailServer } from '@hangil/api/modules/settings/mail-service';
import { type Context, createContext } from '@hangil/api/platform/context';
import { openDatabase } from '@hangil/api/platform/database/database';
import { seedStarterContent } from '../seed/starter';
import { loadEnvFile } from './env-file';

export function loadContext(print: Context['print']): Promise<Context> {
  loadEnvFile();
  return createContext(readConfig(process.env), {
    print,
    seed: seedStarterContent,
    storedMailServer,
  });
}

/** Runs a command on the server's database, which is started for the purpose if it is not up. */
export async function withDatabase<Result>(
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  // Progress goes to stderr, leaving stdout to the command's result.
  const ctx = await loadContext(console.error);
  const close = await openDatabase(ctx);
  try {
    return await work(ctx);
  } finally {
    await ctx.background.idle();
    await close();
  }
}

/** A path as the operator meant it: `npm run` moves to the project's root before it calls us. */
export function typedPath(file: string): string {
  return path.resolve(
    process.env.npm_package_name === 'hangil' ? (process.env.INIT_CWD ?? '') : '',
    file,
  );
}
