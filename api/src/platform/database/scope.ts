import { AsyncLocalStorage } from 'node:async_hooks';
import type { ClientSession } from 'mongodb';

/** What the queries of the moment are part of. One store, since each one slows every promise. */
export const scope = new AsyncLocalStorage<{
  /** In a transaction: the collections that it has changed. */
  written?: Set<string>;
  session?: ClientSession;
  /** While filling a cache: the collections that the value comes from. */
  read?: Set<string>;
}>();
