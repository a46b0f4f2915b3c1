import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { Logger } from 'pino';
import type { Config } from '../config';
import { type Background, createBackground } from './background';
import { type Clock, systemClock } from './clock';
import { deriveKeys, type Keys } from './keys';
import { createLog } from './log';
import type { MailServer } from './mail/transport';
import { keptSecret } from './private-file';

/** What a service needs from the world outside it. Every service takes it first; each request has a copy. */
export interface Context {
  config: Config;
  /** Set once a server has its port, which `PORT=0` leaves to the system. */
  listeningAt?: string;
  /** Set while sample activity is made up, so that nobody is mailed about it. */
  sendsNoMail?: true;
  clock: Clock;
  log: Logger;
  keys: Keys;
  background: Background;
  /** Speaks to whoever is at the terminal. */
  print: (text: string) => void;
  /** Adds the starter content, which the operator's commands own. */
  seed: (ctx: Context) => Promise<unknown>;
  /** The mail server that the school's settings name, if they do. */
  storedMailServer: (ctx: Context) => Promise<MailServer | undefined>;
}

export type Surroundings = Pick<Context, 'print' | 'seed' | 'storedMailServer'> &
  Partial<Pick<Context, 'clock'>>;

/** Where the secret is kept while `APP_SECRET` is unset. */
export const secretFileOf = ({ dataDir }: Config): string => path.join(dataDir, 'app-secret');

export async function createContext(config: Config, surroundings: Surroundings): Promise<Context> {
  const secret =
    config.appSecret ??
    (await keptSecret(secretFileOf(config), () => randomBytes(32).toString('hex')));
  const log = createLog(config);
  return {
    clock: systemClock,
    ...surroundings,
    config,
    log,
    keys: deriveKeys(secret),
    background: createBackground(log),
  };
}
