export interface Clock {
  now: () => Date;
}

export const systemClock: Clock = { now: () => new Date() };

// Durations, in milliseconds.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const after = (time: Date, duration: number): Date => new Date(time.getTime() + duration);

export const secondsBetween = (from: Date, to: Date): number =>
  Math.ceil((to.getTime() - from.getTime()) / SECOND);
