import { LRUCache } from 'lru-cache';
import { SECOND } from '../clock';
import type { Context } from '../context';
import { keepJson } from '../kept-json';
import { isWatched, readRevisions, type Revisions } from './revisions';
import { scope } from './scope';

/** For what changes with time alone, and for a process that dies between a change and telling of it. */
const LONGEST_LIFE = 5 * SECOND;
const MOST_BYTES = 4 * 1024 * 1024;

interface Entry<Value> {
  value: Value;
  sources: string[];
  revisions: Revisions;
  readAt: number;
}

interface Filling<Value> {
  turn: number;
  entry: Promise<Entry<Value>>;
}

/**
 * Keeps what `read` returns until a collection that it read changes, in any process. Everyone gets
 * the same object, so `read` must take no visitor, and nobody may change its result.
 */
export function cached<Key, Value extends object>(
  read: (ctx: Context, key: Key) => Promise<Value>,
): (ctx: Context, key: Key) => Promise<Value> {
  const entries = new LRUCache<string, Entry<Value>>({ max: 500, maxSize: MOST_BYTES });
  const fillings = new Map<string, Filling<Value>>();
  let turns = 0;

  async function fill(ctx: Context, key: Key, name: string): Promise<Entry<Value>> {
    const [sources, readAt] = [new Set<string>(), ctx.clock.now().getTime()];
    try {
      const revisions = await readRevisions();
      const value = await scope.run({ read: sources }, () => read(ctx, key));
      const entry = { value, sources: [...sources], revisions, readAt };
      entries.set(name, entry, { size: keepJson(value) });
      return entry;
    } finally {
      fillings.delete(name);
    }
  }

  return async (ctx, key) => {
    if (scope.getStore()) return read(ctx, key);
    const [name, arrived] = [JSON.stringify([key]), (turns += 1)];
    const [current, now] = [await readRevisions(), ctx.clock.now().getTime()];
    const holds = ({ sources, revisions, readAt }: Entry<Value>): boolean =>
      Math.abs(now - readAt) < LONGEST_LIFE &&
      sources.every((source) => isWatched(source) && revisions(source) === current(source));

    for (;;) {
      const kept = entries.get(name);
      if (kept && holds(kept)) return kept.value;
      // A crowd waits for one reading, and takes it if it began after they arrived.
      const filling = fillings.get(name) ?? { turn: (turns += 1), entry: fill(ctx, key, name) };
      fillings.set(name, filling);
      if (filling.turn > arrived) return (await filling.entry).value;
      await filling.entry.catch(() => undefined);
    }
  };
}
