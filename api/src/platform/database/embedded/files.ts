import { randomBytes } from 'node:crypto';
import { chmod } from 'node:fs/promises';
import path from 'node:path';
import { keptSecret } from '../../private-file';

export type DatabaseFiles = Record<
  'store' | 'password' | 'key' | 'series' | 'port' | 'keeper' | 'log' | 'lastLog',
  string
>;

/** Where the embedded database keeps things, under a folder that only its owner can open. */
export function filesIn(directory: string): DatabaseFiles {
  const at = (name: string): string => path.join(directory, name);
  return {
    store: at('store'),
    password: at('password'),
    key: at('replica-set-key'),
    series: at('mongodb-series'),
    port: at('port'),
    keeper: at('keeper-port'),
    log: at('mongod.log'),
    lastLog: at('mongod.previous.log'),
  };
}

export const DATABASE_USER = 'hangil';

export async function secretIn(file: string): Promise<string> {
  const secret = await keptSecret(file, () => randomBytes(32).toString('hex'));
  // Copying the folder may have loosened this, and mongod refuses a key that others can read.
  await chmod(file, 0o600);
  return secret;
}

export function addressOf(port: number, password?: string): string {
  const login = password ? `${DATABASE_USER}:${password}@` : '';
  return `mongodb://${login}127.0.0.1:${port}/hangil?directConnection=true&authSource=admin`;
}
