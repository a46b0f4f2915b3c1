import { expect, test } from 'vitest';
import { timeAgo } from './time-ago';

const THEN = '2026-03-10T12:00:00Z';

test.each([
  [-5, null],
  [0.5, null],
  [59, '59 minutes ago'],
  [60, '1 hour ago'],
  [47 * 60, '1 day ago'],
  [7 * 24 * 60, 'Mar 10, 2026'],
])('%d minutes later it reads "%s"', (minutes, expected) => {
  expect(timeAgo(THEN, 'en-US', Date.parse(THEN) + minutes * 60_000)).toBe(expected);
});
