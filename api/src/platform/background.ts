import { AsyncLocalStorage } from 'node:async_hooks';
import type { Logger } from 'pino';

/** Work that outlives its request. Shutdown waits for it, and so do tests. */
export interface Background {
  run: (work: () => Promise<unknown>, log?: Logger) => void;
  idle: () => Promise<void>;
}

export function createBackground(processLog: Logger): Background {
  const running = new Set<Promise<unknown>>();
  // Otherwise the work would join the transaction of whoever asked for it.
  const detached = AsyncLocalStorage.snapshot();
  return {
    run(work, log = processLog) {
      const task = detached(work)
        .catch((error: unknown) => log.error({ err: error }, 'background work failed'))
        .finally(() => running.delete(task));
      running.add(task);
    },
    async idle() {
      while (running.size > 0) await Promise.all(running);
    },
  };
}
