import { useSyncExternalStore } from 'react';

const TICK_MS = 250;

function everyTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** A value that depends on the time. The component is drawn again only when it changes. */
export const useTicking = <Value extends number | boolean>(read: () => Value): Value =>
  useSyncExternalStore(everyTick, read);
