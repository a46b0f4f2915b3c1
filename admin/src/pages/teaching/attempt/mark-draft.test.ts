import { expect, it } from 'vitest';
import { pointsIn, withParts } from './mark-draft';

it('reads points with a dot or a comma, up to the most', () => {
  expect(['0', ' 7,5 ', '7.25', '10'].map((typed) => pointsIn(typed, 10))).toEqual([
    0, 7.5, 7.25, 10,
  ]);
  for (const typed of ['', ' ', '-1', '10.01', '1.234', '1e1', '0x1', 'tám'])
    expect([typed, pointsIn(typed, 10)]).toEqual([typed, undefined]);
});

it("adds up the rubric's lines, but not around a wrong one", () => {
  const rubric = [
    { name: 'Content', points: 20 },
    { name: 'Language', points: 10 },
  ];
  const sum = (...parts: string[]) =>
    withParts({ points: '3', comment: '', parts: [] }, parts, rubric).points;
  expect([sum('0.1', '0,2'), sum('15', ''), sum('15', '11'), sum('', '')]).toEqual([
    '0.3',
    '15',
    '',
    '',
  ]);
});
