import { checkArchive } from '@hangil/api/platform/database/archive';
import { writeBackup, writeSafetyBackup } from '@hangil/api/platform/database/backup';
import { restoreBackup } from '@hangil/api/platform/database/restore';
import { Command } from 'commander';
import { confirm } from './confirm';
import { typedPath, withDatabase } from './environment';

export const backupCommand = new Command('backup')
  .description('write everything, media included, to one archive')
  .argument('<file>')
  .action(async (file: string) => {
    const records = await withDatabase(() => writeBackup(typedPath(file)));
    console.log(`Backed up ${records} record(s) to ${typedPath(file)}`);
  });

export const restoreCommand = new Command('restore')
  .description('check an archive, back up, then replace everything with the archive')
  .argument('<file>')
  .option('--yes', 'do not ask first')
  .action(async (file: string, { yes }: { yes?: boolean }) => {
    await checkArchive(typedPath(file));
    if (!yes) await confirm('This replaces every account and all content, after a backup.');
    await withDatabase(async (ctx) => {
      console.log(`What the database held is in ${await writeSafetyBackup(ctx, 'restore')}`);
      await restoreBackup(ctx, typedPath(file));
    });
    console.log('The backup was restored.');
  });
