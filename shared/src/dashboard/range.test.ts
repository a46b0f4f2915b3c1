import { expect, test } from 'vitest';
import { cut, daysBefore, lengthOf, presetDays, stepOf } from './range';

test.each([
  ['last7', '2028-03-01', '2028-02-24', '2028-03-01'],
  ['last30', '2027-01-10', '2026-12-12', '2027-01-10'],
  ['thisMonth', '2027-03-01', '2027-03-01', '2027-03-01'],
  ['lastMonth', '2028-03-31', '2028-02-01', '2028-02-29'],
  ['lastMonth', '2027-01-01', '2026-12-01', '2026-12-31'],
] as const)('%s on %s', (preset, today, from, to) => {
  expect(presetDays(preset, today)).toEqual({ from, to });
});

test('the period before is as long, and ends the day before', () => {
  expect(daysBefore({ from: '2027-03-01', to: '2027-03-03' })).toEqual({
    from: '2027-02-26',
    to: '2027-02-28',
  });
});

test('weeks start on Monday, and the outer ones are cut to the range', () => {
  expect(cut({ from: '2027-02-27', to: '2027-03-09' }, 'week')).toEqual([
    { from: '2027-02-27', to: '2027-02-28' },
    { from: '2027-03-01', to: '2027-03-07' },
    { from: '2027-03-08', to: '2027-03-09' },
  ]);
});

test.each([
  ['2027-02-14', 'day', 45],
  ['2027-02-15', 'week', 8],
  ['2027-07-29', 'week', 31],
  ['2027-07-30', 'month', 7],
  ['2029-12-31', 'month', 36],
])('from New Year to %s goes by %s, in %i parts that hold every day', (to, step, count) => {
  const days = { from: '2027-01-01', to };
  const parts = cut(days, stepOf(days));
  expect([stepOf(days), parts.length]).toEqual([step, count]);
  expect(parts.reduce((sum, part) => sum + lengthOf(part), 0)).toBe(lengthOf(days));
});
