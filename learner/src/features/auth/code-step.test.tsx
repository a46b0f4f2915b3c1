import { QueryClientProvider } from '@tanstack/react-query';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { queryClient } from '../../lib/query-client';
import { loadEnglish } from '../../testing/wording';
import { CodeStep } from './code-step';

beforeAll(loadEnglish);
afterEach(() => vi.useRealTimers());

function show(delivery: 'email' | 'terminal', resend = vi.fn()) {
  const awaited = { email: 'linh@example.com', delivery, resendAt: Date.now() + 60_000 };
  render(
    <QueryClientProvider client={queryClient}>
      <CodeStep awaited={awaited} verify={vi.fn()} resend={resend} back={vi.fn()} />
    </QueryClientProvider>,
  );
}

test('with no mail server, it says where the code is and promises no mail', () => {
  show('terminal');
  expect(document.body.textContent).toContain("the code is in the server's terminal");
  expect(document.body.textContent).not.toContain('We sent');
});

test('another code can be asked for after the wait', async () => {
  vi.useFakeTimers();
  const resend = vi.fn();
  show('email', resend);
  await act(() => vi.advanceTimersByTimeAsync(59_000));
  expect(screen.getByRole('button', { name: 'Resend in 1 s' })).toHaveProperty('disabled', true);
  await act(() => vi.advanceTimersByTimeAsync(1000));
  fireEvent.click(screen.getByRole('button', { name: 'Resend code' }));
  await act(() => vi.advanceTimersByTimeAsync(0));
  expect(resend).toHaveBeenCalledOnce();
});
