import { expect, test } from 'vitest';
import { formatMoment, waitFor } from './moment';

const NOW = Date.parse('2026-03-10T12:00:00Z');
const inSeconds = (seconds: number) => new Date(NOW + seconds * 1000).toISOString();

test('a page asks again just after its next moment, and never when it has none', () => {
  expect(waitFor([inSeconds(90), null, inSeconds(20)], NOW)).toBe(20_500);
  expect(waitFor([null, undefined], NOW)).toBe(false);
});

test('a wait of months is broken up, and a clock that is ahead does not cause a flood', () => {
  expect(waitFor([inSeconds(90 * 86_400)], NOW)).toBe(300_000);
  expect(waitFor([inSeconds(-3600)], NOW)).toBe(30_000);
});

test('a moment names its year only when that is another', () => {
  expect(formatMoment(inSeconds(0), 'en', new Date(NOW))).not.toContain('2026');
  expect(formatMoment(inSeconds(365 * 86_400), 'en', new Date(NOW))).toContain('2027');
});
