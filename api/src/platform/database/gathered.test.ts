import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gathered } from './gathered';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Doubles numbers, and ends each turn only when told to. */
function doubler() {
  const turns: { asks: number[]; end: () => void; fail: (error: Error) => void }[] = [];
  const double = gathered<number, number>(
    (asks) =>
      new Promise((resolve, fail) =>
        turns.push({ asks, fail, end: () => resolve((ask) => ask * 2) }),
      ),
  );
  const started = async (milliseconds = 1) => {
    await vi.advanceTimersByTimeAsync(milliseconds);
    return turns.map(({ asks }) => asks);
  };
  return { double, turns, started };
}

test('those who ask during a turn share the next, which a failure does not stop', async () => {
  const { double, turns, started } = doubler();
  const first = double(1).catch(({ message }) => message);
  await started();
  const rest = Promise.all([double(2), double(3)]);
  expect(await started()).toEqual([[1]]);
  turns[0].fail(new Error('refused'));
  expect(await started()).toEqual([[1], [2, 3]]);
  turns[1].end();
  expect([await first, await rest]).toEqual(['refused', [4, 6]]);
});

test('a turn that is stuck holds the queue for a second only, and still gets its answer', async () => {
  const { double, turns, started } = doubler();
  const stuck = double(1);
  await started();
  const next = double(2);
  expect(await started(1001)).toEqual([[1], [2]]);
  for (const { end } of turns) end();
  expect([await stuck, await next]).toEqual([2, 4]);
});
