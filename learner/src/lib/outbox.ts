import { RequestError } from '@hangil/shared/http/request-error';

const FIRST_WAIT_MS = 1000;
const WAKING_EVENTS = ['online', 'focus', 'visibilitychange'];

/** `held` waits for the next `send`, and does not block what is behind it. */
export type Outcome = 'done' | 'held' | 'failed';

interface Source<Item> {
  longestWaitMs: number;
  /** In the order of sending. An item leaves it once it is `done`. */
  waiting: () => Item[];
  deliver: (item: Item) => Promise<Outcome>;
  /** Nothing more can be sent for now. */
  onIdle: (delivered: boolean) => void;
}

export interface Outbox {
  send: () => void;
  /** Resolves when what is on its way has arrived, or failed for now. */
  idle: () => Promise<void>;
  close: () => void;
}

/** Only our own API's refusal is final. A proxy's or a hotspot's error page carries no code. */
export const isFinalRefusal = (error: unknown): error is RequestError =>
  error instanceof RequestError && !error.transient && error.status !== 401 && Boolean(error.code);

/** Calls `listener` whenever the connection or the learner may have come back. Returns how to stop. */
export function onWaking(listener: () => void): () => void {
  for (const event of WAKING_EVENTS) window.addEventListener(event, listener);
  return () => WAKING_EVENTS.forEach((event) => window.removeEventListener(event, listener));
}

/** Sends what waits, one at a time, and tries again ever more slowly until each is acknowledged. */
export function openOutbox<Item extends { id: string }>(source: Source<Item>): Outbox {
  let [sending, closed, wait] = [false, false, FIRST_WAIT_MS];
  let draining = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const held = new Set<string>();
  const next = (): Item | undefined => source.waiting().find(({ id }) => !held.has(id));

  async function drain(): Promise<void> {
    sending = true;
    clearTimeout(timer);
    let delivered = false;
    for (let item = next(); item; item = next()) {
      const outcome = await source.deliver(item);
      // The token now belongs to someone else, or to nobody.
      if (closed) return;
      if (outcome === 'failed') {
        timer = setTimeout(resume, wait);
        wait = Math.min(wait * 2, source.longestWaitMs);
        break;
      }
      if (outcome === 'held') held.add(item.id);
      else [delivered, wait] = [true, FIRST_WAIT_MS];
    }
    sending = false;
    source.onIdle(delivered);
  }

  function resume(): void {
    if (!sending && !closed) draining = drain();
  }
  function send(): void {
    held.clear();
    resume();
  }
  const stopListening = onWaking(send);
  send();
  return {
    send,
    idle: () => draining,
    close() {
      closed = true;
      clearTimeout(timer);
      stopListening();
    },
  };
}
