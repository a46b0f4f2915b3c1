import { statSync } from 'node:fs';
import type { Config } from '@hangil/api/config';
import { hasSuperAdmin } from '@hangil/api/modules/users/service';
import { secretFileOf } from '@hangil/api/platform/context';
import { readHeader } from '@hangil/api/platform/database/archive-reader';
import { keepBackup, writeBackup } from '@hangil/api/platform/database/backup';
import { OperatorError } from '@hangil/api/platform/operator-error';
import { Command } from 'commander';
import {
  FIND_THE_SCHOOL,
  lacksDatabase,
  loadConfig,
  placeOf,
  typedPath,
  withDatabase,
} from './environment';

/** An archive of nothing would pass for a backup until the day that it is needed. */
const noSchool = (config: Config): OperatorError =>
  new OperatorError(
    `There is no school to back up in ${placeOf(config)}: ${config.mongodbUri ? 'check that address.' : FIND_THE_SCHOOL}`,
  );

async function refuseToOverwrite(file: string): Promise<void> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return;
  await readHeader(file).catch(() => {
    throw new OperatorError(`${file} exists and is not a Hangil backup: choose another name.`);
  });
}

export const backupCommand = new Command('backup')
  .description('write everything, media included, to one archive')
  .argument('[file]', 'where to write it (default: a new file in BACKUP_DIR)')
  .action(async (typed: string | undefined) => {
    const config = loadConfig();
    if (lacksDatabase(config)) throw noSchool(config);
    const chosen = typed && typedPath(typed);
    if (chosen) await refuseToOverwrite(chosen);
    const { file, records } = await withDatabase(async (ctx) => {
      if (!(await hasSuperAdmin())) throw noSchool(config);
      return chosen
        ? { file: chosen, records: await writeBackup(ctx, chosen) }
        : keepBackup(ctx, 'manual');
    });
    const secret = config.appSecret ? 'APP_SECRET' : secretFileOf(config);
    console.log(`Backed up ${records} records to ${file}`);
    console.log(`A full restore also needs ${secret}. Keep a copy of it, apart from the archive.`);
  });
