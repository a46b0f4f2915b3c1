import { expect, test, vi } from 'vitest';
import { toast, toasts } from './toast';

test('a toast lasts 3 seconds, an API error 5, and a repeat shows once', () => {
  vi.useFakeTimers();
  const shown = () => toasts.get().map(({ message }) => message);
  toast.apiError('failed');
  toast.apiError('failed');
  toast.success('saved');
  vi.advanceTimersByTime(2999);
  expect(shown()).toEqual(['failed', 'saved']);
  vi.advanceTimersByTime(1);
  expect(shown()).toEqual(['failed']);
  vi.advanceTimersByTime(2000);
  expect(shown()).toEqual([]);
});
