import { type Collection, MongoClient } from 'mongodb';
import { databaseUri } from '../../scripts/testing/hangil-process';

async function eachCollection<Result>(
  directory: string,
  work: (collection: Collection) => Promise<Result>,
) {
  const client = await MongoClient.connect(databaseUri(directory), { maxPoolSize: 1 });
  try {
    return await Promise.all((await client.db().collections()).map(work));
  } finally {
    await client.close();
  }
}

/** Reads a running school's rows, and returns how to put them back. Starting another takes seconds. */
export async function snapshotOf(directory: string) {
  const saved = Object.fromEntries(
    await eachCollection(directory, async (one) => [
      one.collectionName,
      await one.find().toArray(),
    ]),
  );
  return () =>
    eachCollection(directory, async (one) => {
      const rows = saved[one.collectionName] ?? [];
      await one.deleteMany({ _id: { $nin: rows.map(({ _id }) => _id) } });
      // In place, since the server goes on running and must never find its settings gone.
      const changes = rows.map((row) => ({
        replaceOne: { filter: { _id: row._id }, replacement: row, upsert: true },
      }));
      if (changes.length > 0) await one.bulkWrite(changes);
    });
}
