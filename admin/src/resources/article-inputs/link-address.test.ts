import { expect, it } from 'vitest';
import { linkAddress } from './link-address';

it.each([
  [' https://example.com/한국어?a=1 ', 'https://example.com/한국어?a=1'],
  ['example.com/topik', 'https://example.com/topik'],
  ['example.com:8080', 'https://example.com:8080'],
  ['/courses', '/courses'],
  ['lan@example.com', 'mailto:lan@example.com'],
  ['tel:+84901234567', 'tel:+84901234567'],
  ['javascript:alert(1)', undefined],
  ['ftp://example.com', undefined],
  ['//example.com', undefined],
  ['two words', undefined],
  ['topik', undefined],
])('reads the link %j as %j', (typed, address) => {
  expect(linkAddress(typed)).toBe(address);
});
