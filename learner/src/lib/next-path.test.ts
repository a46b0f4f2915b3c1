import { expect, test } from 'vitest';
import { nextPath } from './next-path';

const after = (next: string) =>
  nextPath(`?next=${encodeURIComponent(next)}`, 'https://school.example');

test('login leads on to a page of this site', () => {
  expect(after('/profile?tab=payment-management')).toBe('/profile?tab=payment-management');
  expect(nextPath('', 'https://school.example')).toBe('/');
});

test.each([
  'https://other.example/',
  '//other.example',
  '/\\other.example',
  '/.//other.example',
  'javascript:alert(1)',
  'http://',
])('and never to %s', (next) => {
  expect(after(next)).toBe('/');
});
