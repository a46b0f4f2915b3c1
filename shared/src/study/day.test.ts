import { expect, test } from 'vitest';
import { dayIn, startOfDay } from './day';

test.each([
  ['Asia/Ho_Chi_Minh', '2027-03-09', '2027-03-08T17:00:00Z'],
  ['Asia/Kathmandu', '2027-01-01', '2026-12-31T18:15:00Z'],
  ['America/New_York', '2027-03-15', '2027-03-15T04:00:00Z'],
  ['Pacific/Kiritimati', '2028-02-29', '2028-02-28T10:00:00Z'],
  // Its clocks went from 23:59 to 01:00.
  ['America/Sao_Paulo', '2018-11-04', '2018-11-04T03:00:00Z'],
])('in %s, %s begins at %s', (zone, day, moment) => {
  const start = new Date(moment);
  expect(startOfDay(zone, day)).toEqual(start);
  expect(dayIn(zone, start)).toBe(day);
  expect(dayIn(zone, new Date(start.getTime() - 1))).not.toBe(day);
});
