import { hasSameSecret } from '@hangil/api/platform/database/archive-format';
import { checkArchive } from '@hangil/api/platform/database/archive-reader';
import { keepBackup, writeBackup } from '@hangil/api/platform/database/backup';
import { restoreBackup } from '@hangil/api/platform/database/restore';
import { Command } from 'commander';
import { confirm } from './confirm';
import { loadContext, typedPath, withDatabase } from './environment';

const UNDER_ANOTHER_SECRET =
  'everyone must sign in again, and the payment secrets and mail password must be entered again. To avoid that, put the old secret in APP_SECRET or DATA_DIR/app-secret, before or after restoring.';

export const backupCommand = new Command('backup')
  .description('write everything, media included, to one archive')
  .argument('<file>')
  .action(async (file: string) => {
    const records = await withDatabase((ctx) => writeBackup(ctx, typedPath(file)));
    console.log(`Backed up ${records} record(s) to ${typedPath(file)}`);
  });

export const restoreCommand = new Command('restore')
  .description('check an archive, back up, then replace everything with the archive')
  .argument('<file>')
  .option('--yes', 'do not ask first')
  .action(async (file: string, { yes }: { yes?: boolean }) => {
    const header = await checkArchive(typedPath(file));
    const sameSecret = hasSameSecret(header, (await loadContext(console.error)).keys);
    if (!sameSecret)
      console.error(
        sameSecret === null
          ? `This archive does not say which APP_SECRET it was made under. If it was another, ${UNDER_ANOTHER_SECRET}`
          : `Warning: this archive was made under another APP_SECRET, so ${UNDER_ANOTHER_SECRET}`,
      );
    if (!yes) await confirm('This replaces every account and all content, after a backup.');
    await withDatabase(async (ctx) => {
      console.log(`What the database held is in ${(await keepBackup(ctx, 'before-restore')).file}`);
      await restoreBackup(ctx, typedPath(file));
    });
    console.log('The backup was restored.');
  });
