import { AsyncLocalStorage } from 'node:async_hooks';
import mongoose from 'mongoose';
import { codeOf } from '../operator-error';

// Every model call inside `inTransaction` joins it, so a service cannot forget to pass it on.
mongoose.set('transactionAsyncLocalStorage', true);

const open = new AsyncLocalStorage<true>();

/**
 * Runs `work` as one transaction, or as part of the caller's. It is repeated after a write
 * conflict, so it must have no effect outside the database, and it must make one query at a time.
 */
export function inTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  if (open.getStore()) return work();
  return open.run(true, () => mongoose.connection.transaction(work));
}

export const isDuplicateKey = (error: unknown): boolean => codeOf(error) === 11_000;
