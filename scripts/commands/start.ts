import { fileURLToPath } from 'node:url';
import type { Context } from '@hangil/api/platform/context';
import { isUnseeded } from '@hangil/api/platform/database/seed-once';
import { startServer } from '@hangil/api/server';
import { hasSuperAdmin } from '@hangil/api/modules/users/service';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import { Command } from 'commander';
import { loadContext } from './environment';

// The bundle stands beside the built front ends. Run from source, Vite serves them instead.
const webDirectory = import.meta.url.endsWith('.ts')
  ? undefined
  : fileURLToPath(new URL('..', import.meta.url));

async function seedIfEmpty(ctx: Context): Promise<void> {
  // `create-admin` may have come first, so an account alone does not show that seeding was done.
  if (!(await hasSuperAdmin()) || (await isUnseeded())) await ctx.seed(ctx);
}

export const startCommand = new Command('start')
  .description('serve the learner app, the console and the API')
  .action(async () => {
    const parent = process.ppid;
    const ctx = await loadContext(console.log);
    const server = await startServer(ctx, { webDirectory, prepare: () => seedIfEmpty(ctx) });

    let stopping: Promise<void> | undefined;
    // npm passes Ctrl-C on as well, so the same signal may come twice.
    const stop = (): void => void (stopping ??= server.stop().then(() => process.exit(0)));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
    // A signal to `npm start` ends only the shell that npm put between us, so watch for that.
    if (process.env.npm_lifecycle_event === 'start')
      setInterval(() => process.ppid !== parent && stop(), 500).unref();

    const url = ctx.config.publicUrl ?? server.url;
    console.log(
      `\nHangil is running.\n  Learners  ${url}/\n  Console   ${url}${CONSOLE_PATH}\n  API       ${url}/api/openapi.json\n`,
    );
    if (!ctx.config.smtpUrl)
      console.log('SMTP_URL is not set, so mail is printed here instead of sent.');
    if ((ctx.config.appSecret?.length ?? Infinity) < 32)
      console.log('APP_SECRET is short: use 32 or more random characters.');
  });
