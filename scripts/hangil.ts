#!/usr/bin/env node
import { codeOf, messageOf, OperatorError } from '@hangil/api/platform/operator-error';
import { Command } from 'commander';
import { backupCommand, restoreCommand } from './commands/backup';
import { createAdminCommand } from './commands/create-admin';
import { importCommand } from './commands/import';
import { resetDatabaseCommand } from './commands/reset-database';
import { seedCommand } from './commands/seed';
import { startCommand } from './commands/start';

const program = new Command('hangil')
  .description('Run and look after a Hangil school. Settings come from the environment or .env.')
  .addCommand(startCommand)
  .addCommand(seedCommand)
  .addCommand(createAdminCommand)
  .addCommand(importCommand)
  .addCommand(resetDatabaseCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand);

const FILE_FAULTS = new Set<unknown>([
  'EACCES',
  'EPERM',
  'EROFS',
  'ENOENT',
  'ENOTDIR',
  'EEXIST',
  'EISDIR',
  'ENOSPC',
]);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof OperatorError) console.error(error.message);
  else if (FILE_FAULTS.has(codeOf(error))) {
    console.error(
      `A file could not be used (${messageOf(error)}): check that path, and that DATA_DIR is a folder you can write to.`,
    );
  } else console.error(error);
  process.exit(1);
}
