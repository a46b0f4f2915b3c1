import { expect, it } from 'vitest';
import { spotBeside, type Unit, withStepMoved } from './path';

const unitsOf = (path: string): Unit[] =>
  path.split('|').map((ids) => ({
    title: 'Unit',
    steps: ids.split('').map((id) => ({ id, kind: 'grammar', groupId: id })),
  }));

it.each([
  ['ab|c', 0, 0, 1, 'ba|c'],
  ['ab|c', 0, 1, -1, 'ba|c'],
  ['ab|c', 0, 1, 1, 'a|bc'],
  ['ab|c', 1, 0, -1, 'abc|'],
  ['a||c', 0, 0, 1, '|a|c'],
  ['ab|c', 0, 0, -1, undefined],
  ['ab|c', 1, 0, 1, undefined],
] as const)('in %s, moves the step at %i.%i by %i', (path, unit, step, way, expected) => {
  const units = unitsOf(path);
  const to = spotBeside(units, { unit, step }, way);
  expect(to && withStepMoved(units, { unit, step }, to)).toEqual(expected && unitsOf(expected));
});
