import { mailStatus } from '@hangil/api/modules/settings/mail-service';
import type { Context } from '@hangil/api/platform/context';
import { isUnseeded } from '@hangil/api/platform/database/seed-once';
import { hasSuperAdmin } from '@hangil/api/modules/users/service';
import { Command } from 'commander';
import { loadContext } from './environment';
import { addressesOf, serve } from './serve';

async function seedIfEmpty(ctx: Context): Promise<void> {
  // `create-admin` may have come first, so an account alone does not show that seeding was done.
  if (!(await hasSuperAdmin()) || (await isUnseeded())) await ctx.seed(ctx);
}

export const startCommand = new Command('start')
  .description('serve the learner app, the console and the API')
  .action(async () => {
    const ctx = await loadContext(console.log);
    const url = await serve(ctx, { prepare: () => seedIfEmpty(ctx) });
    console.log(`\nHangil is running.\n${addressesOf(url)}\n`);
    if ((await mailStatus(ctx)).source === 'none')
      console.log(
        'SMTP_URL is not set and the settings name no mail server, so mail is printed here instead of sent.',
      );
    if ((ctx.config.appSecret?.length ?? Infinity) < 32)
      console.log('APP_SECRET is short: use 32 or more random characters.');
  });
