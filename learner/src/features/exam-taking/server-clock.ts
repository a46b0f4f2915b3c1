/** The device's two clocks may drift this far apart before it means anything. */
const DRIFT_MS = 3000;

export interface ServerClock {
  now: () => number;
  sync: (serverTime: string, roundTripMs: number) => void;
  /** The device has slept, or its clock was changed, since the server was last heard. */
  doubtful: () => boolean;
  /** A time for an answer: later than any that it gave before, and than the one that it replaces. */
  stamp: (replaces?: string) => string;
}

/** The server's time, carried on by the monotonic clock. The date of the device never moves it. */
export function createServerClock(serverTime: string): ServerClock {
  const dateOffset = (): number => Date.now() - performance.now();
  let offset = Date.parse(serverTime) - performance.now();
  let [syncedDateOffset, lastStamp] = [dateOffset(), 0];
  const now = (): number => performance.now() + offset;
  return {
    now,
    sync(told, roundTripMs) {
      // It was read somewhere on the round trip, so only a clock outside that span is known to be wrong.
      const earliest = Date.parse(told);
      offset = Math.min(Math.max(now(), earliest), earliest + roundTripMs) - performance.now();
      syncedDateOffset = dateOffset();
    },
    // The monotonic clock stops while a phone sleeps, which looks just like a date set forward.
    doubtful: () => Math.abs(dateOffset() - syncedDateOffset) > DRIFT_MS,
    stamp(replaces) {
      lastStamp = Math.max(
        Math.floor(now()),
        lastStamp + 1,
        replaces ? Date.parse(replaces) + 1 : 0,
      );
      return new Date(lastStamp).toISOString();
    },
  };
}
