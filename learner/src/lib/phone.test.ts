import { expect, test } from 'vitest';
import { phoneOf } from './phone';

test.each([
  ['0901234567', '(+84) 090-123-4567', 'tel:+84901234567'],
  ['090 123 4567', '(+84) 090-123-4567', 'tel:+84901234567'],
  ['+82 2 123 4567', '+82 2 123 4567', 'tel:+8221234567'],
  ['1900 1234', '1900 1234', 'tel:19001234'],
])('%s is shown as %s', (text, shown, link) => {
  expect(phoneOf(text)).toEqual({ shown, link });
});
