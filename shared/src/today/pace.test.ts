import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_NEW_PER_DAY, paceFor } from './pace';

test('a plan that is on track ends with a day for review, and no other plan could have', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 1, max: 200 }),
      (items, days) => {
        const first = paceFor(items, days);
        expect(first.state).toBe(items <= (days - 1) * MOST_NEW_PER_DAY ? 'onTrack' : 'tooShort');
        let unseen = items;
        for (let left = days; left > 1; left--) {
          const { perDay } = paceFor(unseen, left);
          expect(perDay).toBeLessThanOrEqual(MOST_NEW_PER_DAY);
          unseen = Math.max(0, unseen - perDay);
        }
        expect(items - unseen).toBe(first.reachable);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  [830, 90, { state: 'onTrack', perDay: 10 }],
  [10, 1, { state: 'tooShort', perDay: 0, reachable: 0 }],
  [0, 5, { state: 'reviewing', perDay: 0 }],
  [10, 0, { state: 'over', perDay: 0 }],
])('%i items in %i days', (unseen, days, pace) => {
  expect(paceFor(unseen, days)).toMatchObject(pace);
});
