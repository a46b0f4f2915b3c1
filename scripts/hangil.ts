#!/usr/bin/env node
import { Command } from 'commander';
import { adviceFor } from './commands/advice';
import { backupCommand } from './commands/backup';
import { benchCommand } from './commands/bench';
import { createAdminCommand } from './commands/create-admin';
import { demoCommand } from './commands/demo';
import { importCommand } from './commands/import';
import { resetDatabaseCommand } from './commands/reset-database';
import { restoreCommand } from './commands/restore';
import { seedCommand } from './commands/seed';
import { startCommand } from './commands/start';

const program = new Command('hangil')
  .description('Run and look after a Hangil school. Settings come from the environment or .env.')
  .addCommand(startCommand)
  .addCommand(demoCommand)
  .addCommand(seedCommand)
  .addCommand(createAdminCommand)
  .addCommand(benchCommand)
  .addCommand(importCommand)
  .addCommand(resetDatabaseCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(adviceFor(error) ?? error);
  process.exit(1);
}
