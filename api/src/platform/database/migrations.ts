import type { Db } from 'mongodb';
import { fillLastActivity } from './last-activity';

/** Takes the data from one format to the next. It may be cut off and run again. */
export interface Migration {
  name: string;
  up: (db: Db) => Promise<unknown>;
}

/** Format 1 is what the models write into an empty database. Each entry here adds one to it. */
export const MIGRATIONS: readonly Migration[] = [{ name: 'last activity', up: fillLastActivity }];

export const formatAfter = (migrations: readonly Migration[]): number => 1 + migrations.length;
