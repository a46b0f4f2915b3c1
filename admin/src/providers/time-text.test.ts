import { expect, test } from 'vitest';
import { timeText } from './time-text';

test.each([
  ['vi-VN', '02:29, 5 thg 1, 2027'],
  ['en-US', 'Jan 5, 2027, 2:29 AM'],
])('in %s, the time does not run into the day', (locale, expected) => {
  const text = timeText('2027-01-04T19:29:00Z', locale, {
    timeZone: 'Asia/Ho_Chi_Minh',
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  expect(text.replace(/\s/g, ' ')).toBe(expected);
});
