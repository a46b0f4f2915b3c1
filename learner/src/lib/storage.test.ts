import { expect, test, vi } from 'vitest';
import { forget, keysStartingWith, readJson, writeJson } from './storage';

test('what full storage refuses is kept for the visit', () => {
  vi.spyOn(Storage.prototype, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  writeJson('answer:1', { given: '물' });
  writeJson('answer:2', { given: '빵' });
  expect(Object.keys(localStorage)).toEqual(['answer:2']);
  expect(keysStartingWith('answer:').sort().map(readJson)).toEqual([
    { given: '물' },
    { given: '빵' },
  ]);
  forget('answer:1');
  expect(keysStartingWith('answer:')).toEqual(['answer:2']);
});

test('damaged text reads as nothing', () => {
  localStorage.setItem('user', '{"id":');
  expect(readJson('user')).toBeUndefined();
});
