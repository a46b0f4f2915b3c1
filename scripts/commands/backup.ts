import {
  checkBackup,
  restoreBackup,
  writeBackup,
  writeSafetyBackup,
} from '@hangil/api/platform/database/backup';
import { Command } from 'commander';
import { confirm } from './confirm';
import { typedPath, withDatabase } from './environment';

export const backupCommand = new Command('backup')
  .description('write everything, media included, to one archive')
  .argument('<file>')
  .action(async (file: string) => {
    await withDatabase(() => writeBackup(typedPath(file)));
    console.log(`The backup is in ${typedPath(file)}`);
  });

export const restoreCommand = new Command('restore')
  .description('replace everything with an archive; stop the server first')
  .argument('<file>')
  .option('--yes', 'do not ask first')
  .action(async (file: string, { yes }: { yes?: boolean }) => {
    await checkBackup(typedPath(file));
    if (!yes) await confirm('This replaces every account and all content, after a backup.');
    await withDatabase(async (ctx) => {
      console.log(`What the database held is in ${await writeSafetyBackup(ctx, 'restore')}`);
      await restoreBackup(ctx, typedPath(file));
    });
    console.log('The backup was restored.');
  });
