import path from 'node:path';
import type { Db } from 'mongodb';
import mongoose from 'mongoose';
import type { Context } from '../context';
import { messageOf, OperatorError } from '../operator-error';
import { openEmbeddedDatabase } from './embedded/embedded-database';
import { makeCollectionsAndIndexes } from './indexes';
import { migrate } from './migrate';
import { watchForOutages } from './outage';

export function nativeDatabase(): Db {
  const { db } = mongoose.connection;
  if (!db) throw new Error('The database is not open');
  return db;
}

async function connect(uri: string): Promise<void> {
  try {
    await mongoose.connect(uri, {
      // An address with no database name would otherwise mean one called "test".
      dbName: /^[^/]+\/\/[^/]+\/[^?]/.test(uri) ? undefined : 'hangil',
      writeConcern: { w: 'majority' },
      serverSelectionTimeoutMS: 5000,
      // Also how late a heartbeat may be, and so how soon a member that has frozen is given up.
      connectTimeoutMS: 10_000,
    });
  } catch (error) {
    throw new OperatorError(
      `The database did not answer (${messageOf(error)}): check that MongoDB is running and that MONGODB_URI is right, or unset it to use the built-in one.`,
    );
  }
  const hello = await nativeDatabase().command({ hello: 1 });
  if (!hello.setName && hello.msg !== 'isdbgrid') {
    throw new OperatorError(
      'MONGODB_URI is a standalone MongoDB, which has no transactions: start it with --replSet and run rs.initiate(), or unset MONGODB_URI.',
    );
  }
}

/** Connects, starting the embedded database if need be, and migrates. Returns how to close it. */
export async function openDatabase({
  config,
  clock,
  log,
  print,
}: Context): Promise<() => Promise<void>> {
  const { uri, release } = config.mongodbUri
    ? { uri: config.mongodbUri, release: undefined }
    : await openEmbeddedDatabase({
        directory: path.join(config.dataDir, 'database'),
        mongodBin: config.mongodBin,
        print,
      });
  const close = async (): Promise<void> => {
    await mongoose.disconnect();
    await release?.();
  };
  try {
    await connect(uri);
    watchForOutages(mongoose.connection.getClient(), log);
    await migrate(nativeDatabase(), clock);
    await makeCollectionsAndIndexes();
  } catch (error) {
    await close();
    throw error;
  }
  return close;
}
