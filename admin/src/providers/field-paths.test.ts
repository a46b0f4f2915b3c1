import { expect, test } from 'vitest';
import { withFieldLabels } from './field-paths';

test('a refusal names fields by their labels, and never by a path', () => {
  expect(
    withFieldLabels(
      'Not valid. units.0.steps.2.groupId: It is gone. name: Too long. key.name: Required.',
      ['name', 'key.name', 'units.0.steps.2.groupId', 'unmentioned'],
      { units: 'Units', name: 'Name' },
    ),
  ).toBe('Not valid. Units: It is gone. Name: Too long. Required.');
});
