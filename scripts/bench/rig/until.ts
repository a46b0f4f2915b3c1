import { setTimeout as delay } from 'node:timers/promises';

/** Looks again and again until it finds something, and fails if `what` takes too long. */
export async function until<Found>(
  what: string,
  look: () => Promise<Found | false | null | undefined>,
  seconds = 60,
): Promise<Found> {
  const deadline = performance.now() + seconds * 1000;
  while (performance.now() < deadline) {
    const found = await look();
    if (found) return found;
    await delay(100);
  }
  throw new Error(`Waited ${seconds} seconds for ${what}`);
}
