import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MongoClient } from 'mongodb';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';
import { openEmbeddedDatabase } from '../platform/database/embedded/embedded-database';
import { SCRATCH } from './scratch';

declare module 'vitest' {
  interface ProvidedContext {
    mongodbUri: string;
    bundle: string;
  }
}

/** The server's bundle, from the source as it stands. It lies where it can find the packages. */
async function buildBundle() {
  const root = path.join(import.meta.dirname, '../..');
  const cache = path.join(root, 'node_modules/.cache');
  await mkdir(cache, { recursive: true });
  const outDir = await mkdtemp(path.join(cache, 'bundle-'));
  await writeFile(path.join(outDir, 'package.json'), '{ "type": "module" }');
  await build({ root, logLevel: 'warn', build: { outDir, emptyOutDir: false } });
  return outDir;
}

/** One real mongod for the whole run. Each test file starts with an empty database in it. */
export default async function setup(project: TestProject) {
  const bundle = await buildBundle();
  project.provide('bundle', bundle);
  const directory = await mkdtemp(path.join(SCRATCH, 'hangil-tests-'));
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
    for (const made of [directory, bundle]) await rm(made, { recursive: true, force: true });
  };
}
