import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { secretFileOf } from '@hangil/api/platform/context';
import { hasSameSecret } from '@hangil/api/platform/database/archive-format';
import { checkArchive } from '@hangil/api/platform/database/archive-reader';
import { keepBackup } from '@hangil/api/platform/database/backup';
import { restoreBackup } from '@hangil/api/platform/database/restore';
import { OperatorError } from '@hangil/api/platform/operator-error';
import { readArchiveName } from '@hangil/shared/backups/names';
import { Command } from 'commander';
import { confirm } from './confirm';
import {
  commandLine,
  loadConfig,
  loadContext,
  placeOf,
  typedPath,
  withDatabase,
} from './environment';

const UNDER_ANOTHER_SECRET =
  'everyone must sign in again, and the payment secrets and mail password must be entered again. To avoid that, put the old secret in APP_SECRET or DATA_DIR/app-secret, before or after restoring.';

const MOST_LISTED = 10;

function askForArchive(folder: string): OperatorError {
  const timeOf = (name: string): number => readArchiveName(name)?.madeAt.getTime() ?? 0;
  const newest = (existsSync(folder) ? readdirSync(folder) : [])
    .filter(timeOf)
    .toSorted((one, other) => timeOf(other) - timeOf(one))
    .slice(0, MOST_LISTED)
    .map((name) => `\n  ${path.join(folder, name)}`);
  const known =
    newest.length > 0 ? `The newest come first:${newest.join('')}` : `There is none in ${folder}.`;
  return new OperatorError(
    `Name the archive to restore, as in "${commandLine('restore', 'FILE')}". ${known}`,
  );
}

export const restoreCommand = new Command('restore')
  .description('check an archive, back up, then replace everything with the archive')
  .argument('[file]', 'the archive. Without it, those in BACKUP_DIR are listed')
  .option('--yes', 'do not ask first')
  .action(async (typed: string | undefined, { yes }: { yes?: boolean }) => {
    if (!typed) throw askForArchive(loadConfig().backupDir);
    const file = typedPath(typed);
    const header = await checkArchive(file);
    const config = loadConfig();
    // Loading a context makes a secret where there is none, which must wait for a yes.
    const hasSecret = config.appSecret ?? existsSync(secretFileOf(config));
    const keys = hasSecret ? (await loadContext(console.error)).keys : undefined;
    const sameSecret = hasSameSecret(header, keys);
    if (!sameSecret)
      console.error(
        sameSecret === null
          ? `This archive does not say which APP_SECRET it was made under. If it was another, ${UNDER_ANOTHER_SECRET}`
          : `Warning: this archive was made under another APP_SECRET, so ${UNDER_ANOTHER_SECRET}`,
      );
    if (!yes)
      await confirm(
        `This replaces every account, setting and lesson in ${placeOf(config)}, after a backup.`,
      );
    await withDatabase(async (ctx) => {
      console.log(`What the database held is in ${(await keepBackup(ctx, 'before-restore')).file}`);
      await restoreBackup(ctx, file);
    });
    console.log(
      'The backup was restored, with the passwords of that time. A running server needs no restart.',
    );
  });
