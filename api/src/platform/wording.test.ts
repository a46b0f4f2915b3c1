import { ERROR_STATUS } from '@hangil/shared/http/error-codes';
import { outline } from '@hangil/shared/testing/outline';
import { expect, test } from 'vitest';
import { wording } from './wording';

test.each(['vi', 'ko'] as const)('%s has the keys and placeholders of English', (language) => {
  expect(outline(wording[language])).toEqual(outline(wording.en));
});

test('every error code has its wording, and nothing else has', () => {
  expect(Object.keys(wording.en.errors).toSorted()).toEqual(Object.keys(ERROR_STATUS).toSorted());
});
