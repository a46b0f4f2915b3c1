import { QueryClientProvider } from '@tanstack/react-query';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { AuthProvider } from '../../lib/auth';
import { login } from '../../lib/login-store';
import { queryClient } from '../../lib/query-client';
import { loadEnglish } from '../../testing/wording';
import { Banners } from './banners';

beforeAll(loadEnglish);
afterEach(() => {
  localStorage.clear();
  vi.useRealTimers();
});

function visit(status: string) {
  cleanup();
  login.set({
    token: 't',
    user: { id: '1', subscription: { status, endsAt: '2027-05-10T12:00:00Z' } },
  });
  return render(
    <QueryClientProvider client={queryClient}>
      <AuthProvider>
        <MemoryRouter>
          <Banners />
        </MemoryRouter>
      </AuthProvider>
    </QueryClientProvider>,
  ).container.textContent;
}

test('only an expired or cancelled plan is warned of', () => {
  expect(visit('trial')).toBe('');
  expect(visit('active')).toBe('');
  expect(visit('expired')).toContain('has expired');
  expect(visit('cancelled')).toMatch(/until May \d+, 2027/);
});

test('a dismissed warning stays away for 24 hours', () => {
  vi.useFakeTimers();
  visit('expired');
  fireEvent.click(screen.getByRole('button', { name: 'Hide for 24 hours' }));
  vi.advanceTimersByTime(24 * 3_600_000 - 1);
  expect(visit('expired')).toBe('');
  vi.advanceTimersByTime(1);
  expect(visit('expired')).toContain('has expired');
});

test('the warning leads to the plans', () => {
  visit('expired');
  expect(screen.getByRole('link').getAttribute('href')).toBe('/subscription-registration');
});
