import mongoose from 'mongoose';
import { AppError } from '../app-error';
import { codeOf } from '../operator-error';
import { isDatabaseAway } from './outage';
import { noteChanges } from './revisions';
import { scope } from './scope';

// Every model call inside `inTransaction` joins it, so a service cannot forget to pass it on.
mongoose.set('transactionAsyncLocalStorage', true);

/**
 * Runs `work` as one transaction, or as part of the caller's. It is repeated after a write
 * conflict, so it must have no effect outside the database, and it must make one query at a time.
 */
export async function inTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  if (scope.getStore()?.written) return work();
  const written = new Set<string>();
  const result = await mongoose.connection.transaction((session) => {
    // The driver would try for two minutes, and might commit long after the caller was refused.
    if (isDatabaseAway()) throw new AppError('database_unavailable');
    return scope.run({ written, session }, work);
  });
  await noteChanges([...written]);
  return result;
}

export const isDuplicateKey = (error: unknown): boolean => codeOf(error) === 11_000;
