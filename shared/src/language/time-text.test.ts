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

test.each([
  ['2027-01-04T02:29:00Z', '02:29, Thứ 2, 4/1'],
  ['2027-01-03T21:17:00Z', '21:17, CN, 3/1'],
])('nor into a Vietnamese weekday', (instant, expected) => {
  const day = { timeZone: 'UTC', weekday: 'short', month: 'numeric', day: 'numeric' } as const;
  expect(timeText(instant, 'vi-VN', { ...day, hour: 'numeric', minute: '2-digit' })).toBe(expected);
});
