import { resetDatabase } from '@hangil/api/modules/system/service';
import { Command } from 'commander';
import { confirm } from './confirm';
import { commandLine, loadConfig, placeOf, withDatabase } from './environment';

export const resetDatabaseCommand = new Command('reset-database')
  .description('back up, then erase every account and all content, then seed')
  .option('--yes', 'do not ask first')
  .option('--no-seed', 'leave the database empty')
  .action(async ({ yes, seed }: { yes?: boolean; seed: boolean }) => {
    if (!yes)
      await confirm(
        `This erases every account, setting and lesson in ${placeOf(loadConfig())}, after a backup.`,
      );
    const backup = await withDatabase((ctx) =>
      resetDatabase({ ...ctx, print: console.log }, { seed }),
    );
    console.log(`\nThe database was reset. What it held is in ${backup}`);
    console.log(`To undo the reset, run "${commandLine('restore', 'FILE')}" with that file.`);
  });
