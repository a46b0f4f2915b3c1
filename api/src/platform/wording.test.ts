import { ERROR_STATUS } from '@hangil/shared/http/error-codes';
import { expect, test } from 'vitest';
import { wording } from './wording';

test('every error code has its wording, and nothing else has', () => {
  expect(Object.keys(wording.en.errors).toSorted()).toEqual(Object.keys(ERROR_STATUS).toSorted());
});
