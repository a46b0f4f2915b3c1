import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MINUTE } from '../platform/clock';
import { refusal, testApp } from '../testing/test-app';
import { createRateLimits } from './rate-limit';

const app = testApp({ TRUST_PROXY: '1' });

// The limiters read the system's clock.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const logInFrom = (forwardedFor: string) =>
  app.anonymous.post('/auth/login', {}).set('X-Forwarded-For', forwardedFor);

test('an address gets 600 sensitive requests a minute, counted across processes', async () => {
  const elsewhere = createRateLimits();
  await Promise.all(Array.from({ length: 599 }, () => elsewhere.sensitive('192.0.2.1')));
  await logInFrom('192.0.2.1').expect(400);
  await logInFrom('192.0.2.1').expect(refusal('rate_limited')).expect('Retry-After', '60');
  // Only the entry that the trusted proxy added counts.
  await logInFrom('192.0.2.9, 192.0.2.1').expect(429);
  await logInFrom('192.0.2.2').expect(400);
  await app.anonymous.get('/vocabulary-groups').set('X-Forwarded-For', '192.0.2.1').expect(200);

  vi.advanceTimersByTime(MINUTE);
  await logInFrom('192.0.2.1').expect(400);
});

test('each caller gets 12,000 other requests a minute', async () => {
  const { general } = createRateLimits();
  await Promise.all(Array.from({ length: 12_000 }, () => general('one')));
  await expect(general('one')).rejects.toMatchObject({ code: 'rate_limited' });
  await expect(general('another')).resolves.toBeUndefined();
  vi.advanceTimersByTime(MINUTE);
  await expect(general('one')).resolves.toBeUndefined();
});
