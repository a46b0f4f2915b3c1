import { expect, test } from 'vitest';
import { inSentence } from './in-sentence';

test.each([
  ['Tiếng Hàn và Tiếng Anh', 'tiếng Hàn và tiếng Anh'],
  ['Korean', 'Korean'],
  ['한국어', '한국어'],
])('within a sentence, %s is %s', (label, wanted) => {
  expect(inSentence(label)).toBe(wanted);
});
