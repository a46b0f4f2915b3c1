import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Context } from '@hangil/api/platform/context';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';

// The bundle stands beside the built front ends. Run from source, Vite serves them instead.
const webDirectory = import.meta.url.endsWith('.ts')
  ? undefined
  : fileURLToPath(new URL('..', import.meta.url));

interface Steps {
  /** Runs once the database is open, before the first request. */
  prepare: () => Promise<void>;
  /** Runs once the server has stopped. */
  cleanUp?: () => Promise<void>;
}

/** Serves until the process is told to end, and returns the school's address. */
export async function serve(ctx: Context, { prepare, cleanUp }: Steps): Promise<string> {
  // On a machine with memory to spare, V8 would let garbage grow to three times the live heap.
  setFlagsFromString('--heap-growing-percent=75');
  const parent = process.ppid;
  // Only now, since building the routes would be a third of every other command's start.
  const { startServer } = await import('@hangil/api/server');
  const server = await startServer(ctx, { webDirectory, prepare });

  let stopping: Promise<void> | undefined;
  // npm passes Ctrl-C on as well, so the same signal may come twice.
  const stop = (): void =>
    void (stopping ??= server
      .stop()
      .then(cleanUp)
      .then(() => process.exit(0)));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  // A signal to npm ends only the shell that it put between us, so watch for that.
  if (['start', 'demo'].includes(process.env.npm_lifecycle_event ?? ''))
    setInterval(() => process.ppid !== parent && stop(), 500).unref();

  return ctx.config.publicUrl ?? server.url;
}

export const addressesOf = (url: string): string =>
  `  Learners  ${url}/\n  Console   ${url}${CONSOLE_PATH}\n  API       ${url}/api/openapi.json`;
