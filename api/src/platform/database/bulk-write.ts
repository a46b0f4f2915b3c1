import type { AnyBulkWriteOperation } from 'mongodb';
import { nativeDatabase } from './database';
import { scope } from './scope';

/**
 * Writes different rows that are already as they should be stored, in the open transaction. It goes
 * past Mongoose, which takes longer to cast a row than MongoDB takes to write it.
 */
export async function bulkWrite(
  { collection: { name } }: { collection: { name: string } },
  changes: AnyBulkWriteOperation[],
): Promise<void> {
  const { session, written } = scope.getStore() ?? {};
  if (!session || !written) throw new Error('bulkWrite needs a transaction');
  if (changes.length === 0) return;
  written.add(name);
  await nativeDatabase()
    .collection(name)
    .bulkWrite(changes, { session, ignoreUndefined: true, ordered: false });
}
