import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createServerClock } from './server-clock';

const START = Date.parse('2026-03-01T09:00:00Z');
const HOUR = 3_600_000;
const at = (milliseconds: number) => new Date(START + milliseconds).toISOString();

beforeEach(() => void vi.useFakeTimers({ now: new Date('2019-01-01') }));
afterEach(() => void vi.useRealTimers());

test.each([HOUR, -HOUR])(
  'moving the device by %i ms moves nothing, but raises a doubt',
  (shift) => {
    const clock = createServerClock(at(0));
    vi.advanceTimersByTime(5000);
    expect(clock.doubtful()).toBe(false);
    vi.setSystemTime(Date.now() + shift);
    expect([clock.now(), clock.doubtful()]).toEqual([START + 5000, true]);
    clock.sync(at(5000), 0);
    expect([clock.now(), clock.doubtful()]).toEqual([START + 5000, false]);
  },
);

test.each([
  ['catches up after a sleep', 600_000, 200, 600_000],
  ['is not set back by a slow response', 2000, 9000, 10_000],
  ['falls back when it is surely ahead', 2000, 500, 2500],
])('ten seconds in, it %s', (_name, told, roundTrip, expected) => {
  const clock = createServerClock(at(0));
  vi.advanceTimersByTime(10_000);
  clock.sync(at(told), roundTrip);
  expect(clock.now()).toBe(START + expected);
});

test('stamps only ever rise, and outrank the answer that they replace', () => {
  const clock = createServerClock(at(1000));
  expect([clock.stamp(), clock.stamp()]).toEqual([at(1000), at(1001)]);
  clock.sync(at(0), 0);
  expect([clock.stamp(), clock.stamp(at(9000))]).toEqual([at(1002), at(9001)]);
});
