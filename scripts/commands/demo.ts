import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readConfig } from '@hangil/api/config';
import { storedMailServer } from '@hangil/api/modules/settings/mail-service';
import { forgetSettings, writeSetting } from '@hangil/api/modules/settings/service';
import { type Context, createContext } from '@hangil/api/platform/context';
import { generatePassword } from '@hangil/shared/users/password';
import { Command } from 'commander';
import { TEST_CARDS } from '../sandbox/pages/card';
import type { Sandbox } from '../sandbox/sandbox';
import { seedDemo } from '../seed/demo';
import { seedStarterContent } from '../seed/starter';
import { loadEnvFile } from './env-file';
import { addressesOf, serve } from './serve';

function demoContext(directory: string, sandbox: Sandbox): Promise<Context> {
  loadEnvFile();
  // Nothing else is taken, so that the school's data, mail and providers are out of reach.
  const { PORT, HOST, MONGOD_BIN, LOG_LEVEL } = process.env;
  const config = readConfig({
    PORT,
    HOST,
    MONGOD_BIN,
    LOG_LEVEL,
    DATA_DIR: directory,
    ADMIN_EMAIL: 'sample-owner@example.com',
    ADMIN_PASSWORD: generatePassword(),
    ...sandbox.environment,
  });
  return createContext(config, { print: console.log, seed: seedStarterContent, storedMailServer });
}

/** Returns a line for each login. */
async function furnish(ctx: Context, { settings }: Sandbox): Promise<string[]> {
  const { email, password } = ctx.config.firstAdmin;
  const logins = [`Sample super admin: ${email}  ${password}`];
  await seedStarterContent({ ...ctx, print: () => {} });
  await seedDemo({ ...ctx, print: (login) => logins.push(login) });
  for (const [key, value] of Object.entries(settings)) await writeSetting(ctx, key, value);
  forgetSettings(ctx);
  return logins;
}

const welcome = (url: string, logins: string[], sandbox: Sandbox): string => `
The Hangil demo is running.
${addressesOf(url)}

Logins
${logins.map((login) => `  ${login}`).join('\n')}

Payments go to a sandbox, where no money moves.
  Bank transfers  ${sandbox.url}/
  Card that pays  ${TEST_CARDS.succeeds}
  Declined card   ${TEST_CARDS.declined}

Mail is printed here. Ctrl-C stops the demo and deletes its data.`;

export const demoCommand = new Command('demo')
  .description('serve a sample school with sandbox payments, on data that is deleted afterwards')
  .action(async () => {
    let url = '';
    let logins: string[] = [];
    const { openSandbox } = await import('../sandbox/sandbox');
    const sandbox = await openSandbox({ school: () => url });
    const directory = await mkdtemp(path.join(tmpdir(), 'hangil-demo-'));
    async function cleanUp(): Promise<void> {
      await sandbox.close();
      await rm(directory, { recursive: true, force: true, maxRetries: 5 });
    }

    try {
      const ctx = await demoContext(directory, sandbox);
      const prepare = async (): Promise<void> => void (logins = await furnish(ctx, sandbox));
      url = await serve(ctx, { prepare, cleanUp });
    } catch (error) {
      await cleanUp();
      throw error;
    }
    console.log(welcome(url, logins, sandbox));
  });
