import { expect, test } from 'vitest';
import { deriveKeys } from './keys';

const [keys, others] = [deriveKeys('one secret'), deriveKeys('another')];

test('sealed text opens only whole, and under its own secret', () => {
  const sealed = keys.seal('비밀');
  const altered = Buffer.from(sealed, 'base64');
  altered[altered.length - 1] ^= 1;
  expect(deriveKeys('one secret').open(sealed)).toBe('비밀');
  expect(keys.seal('비밀')).not.toBe(sealed);
  expect(others.open(sealed)).toBeUndefined();
  expect(keys.open(altered.toString('base64'))).toBeUndefined();
  expect(keys.open('')).toBeUndefined();
});

test('a digest depends on the secret and on where its parts divide', () => {
  const digests = [keys.digest('ab', 'c'), keys.digest('a', 'bc'), others.digest('ab', 'c')];
  expect(new Set(digests).size).toBe(3);
});
