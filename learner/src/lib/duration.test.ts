import { expect, test } from 'vitest';
import { formatDuration } from './duration';

test.each([
  [59, 'en-US', '59 sec'],
  [60, 'en-US', '1 min'],
  [3599, 'vi-VN', '59 phút 59 giây'],
  [3661, 'ko-KR', '1시간 1분'],
  [90_000, 'en-US', '25 hr'],
])('%i seconds in %s is %s', (seconds, locale, text) => {
  expect(formatDuration(seconds, locale)).toBe(text);
});
