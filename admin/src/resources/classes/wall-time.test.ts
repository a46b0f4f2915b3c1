import { expect, test } from 'vitest';
import { fromWallTime, toWallTime } from './wall-time';

test.each([
  ['Asia/Ho_Chi_Minh', '2027-01-01T00:00', '2026-12-31T17:00:00.000Z'],
  ['Asia/Seoul', '2027-03-05T23:59', '2027-03-05T14:59:00.000Z'],
  ['America/New_York', '2027-03-14T01:30', '2027-03-14T06:30:00.000Z'],
  ['America/New_York', '2027-03-14T03:30', '2027-03-14T07:30:00.000Z'],
  ['Europe/Berlin', '2027-03-28T01:30', '2027-03-28T00:30:00.000Z'],
])('in %s, %s is %s', (zone, wall, instant) => {
  expect(fromWallTime(zone, wall)).toBe(instant);
  expect(toWallTime(zone, instant)).toBe(wall);
});

test.each([
  ['America/New_York', '2027-03-14'],
  ['Europe/Berlin', '2027-03-28'],
])('a time that %s skips moves on with the clocks', (zone, day) => {
  expect(toWallTime(zone, fromWallTime(zone, `${day}T02:30`)!)).toBe(`${day}T03:30`);
});

test.each(['', '0020-01-01T10:00', '20271-01-01T10:00'])('"%s" is no time yet', (wall) => {
  expect(fromWallTime('Asia/Seoul', wall)).toBeUndefined();
});
