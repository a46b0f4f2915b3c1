import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { MongoClient } from 'mongodb';
import type { TestProject } from 'vitest/node';
import { openEmbeddedDatabase } from '../platform/database/embedded/embedded-database';

declare module 'vitest' {
  interface ProvidedContext {
    mongodbUri: string;
  }
}

/** One real mongod for the whole run. Each test file starts with an empty database in it. */
export default async function setup(project: TestProject) {
  const directory = await mkdtemp(path.join(tmpdir(), 'hangil-tests-'));
  const { uri, release } = await openEmbeddedDatabase({
    directory,
    mongodBin: process.env.MONGOD_BIN,
    print: (text) => process.stderr.write(`${text}\n`),
  });
  const client = await MongoClient.connect(uri);
  // Its expiry runs on the real clock, and the tests do not.
  await client.db('admin').command({ setParameter: 1, ttlMonitorEnabled: false });
  await client.close();
  project.provide('mongodbUri', uri);
  return async () => {
    await release();
    await rm(directory, { recursive: true, force: true });
  };
}
