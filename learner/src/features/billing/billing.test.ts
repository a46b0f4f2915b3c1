import { expect, test } from 'vitest';
import { needsOtherLanguage, withWish } from '../../lib/plans-path';
import { historyRows } from './account/history-rows';
import { downloadsBadly } from './order/save-picture';
import { stageOf } from './order/stage';
import { rememberWayBack, wayBackFrom } from './way-back';

test.each([
  [{ status: 'pending' }, 'pending'],
  [{ status: 'pending', claimedAt: 'then' }, 'claimed'],
  [{ status: 'pending', claimedAt: 'then', inReview: 1 }, 'review'],
  [{ status: 'expired', inReview: 1 }, 'review'],
  [{ status: 'cancelled', claimedAt: 'then' }, 'cancelled'],
  [{ status: 'paid', inReview: 1 }, 'paid'],
  [{ status: 'paid', revoked: true }, 'revoked'],
])('an order with %o stands at %s', (order, stage) => {
  expect(stageOf({ inReview: 0, ...order })).toBe(stage);
});

test('the trial is listed once the orders before it are', () => {
  const orders = [{ id: 'order', code: 'HG', createdAt: '2027-03-01' }];
  const periods = [
    { id: 'trial', orderId: null, startsAt: '2027-01-01' },
    { id: 'bought', orderId: 'order', startsAt: '2027-03-01' },
    { id: 'gift', orderId: null, startsAt: '2027-04-01' },
  ];
  const ids = (hasMore) => historyRows(orders, periods, hasMore).map(({ id }) => id);
  expect(ids(true)).toEqual(['gift', 'order']);
  expect(ids(false)).toEqual(['gift', 'order', 'trial']);
});

test('the way back belongs to one order, and never leaves the site', () => {
  rememberWayBack('a', '/courses/1?x=2&y=3');
  expect([wayBackFrom('a'), wayBackFrom('b')]).toEqual(['/courses/1?x=2&y=3', '/']);
  rememberWayBack('a', '//example.com/');
  expect(wayBackFrom('a')).toBe('/');
  expect(withWish('/plans', [], '/')).toBe('/plans');
});

test('only a running plan that lacks the language leads to the upgrade', () => {
  const upgrades = (status, language) =>
    needsOtherLanguage({ status, languages: ['ko'] }, language);
  expect(['trial', 'active', 'cancelled', 'expired'].map((one) => upgrades(one, 'en'))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect([upgrades('active', 'ko'), needsOtherLanguage(null, 'ko')]).toEqual([false, false]);
});

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)', 5, true],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 5, true],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 0, false],
  ['Mozilla/5.0 (Linux; Android 12) Chrome/120 Zalo android', 5, true],
  ['Mozilla/5.0 (Linux; Android 12) Chrome/120', 5, false],
])('%s with %i touch points needs more than a download: %s', (userAgent, maxTouchPoints, needs) => {
  expect(downloadsBadly({ userAgent, maxTouchPoints })).toBe(needs);
});
