import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../language/languages';
import { endOf, isTrial, languagesCovered } from './periods';
import { priceFor } from './prices';
import { holdsForever, withoutPeriod, withPeriod } from './stacking';
import { changeTo } from './upgrade';

const [HOUR, DAY] = [3_600_000, 86_400_000];
const START = Date.UTC(2027, 0, 1);
const SEEDED = { seed: 6, numRuns: 400 };
const at = (time: number) => new Date(START + time);

const TRIAL = { languages: ['ko'], startsAt: at(0), endsAt: at(7 * DAY), method: 'user_register' };

const languages = fc.shuffledSubarray([...LANGUAGES], { minLength: 1 });
const terms = fc
  .record({
    price: fc.integer({ min: 1000, max: 5_000_000 }),
    extraLanguagePrice: fc.integer({ min: 0, max: 2_000_000 }),
    days: fc.option(fc.integer({ min: 1, max: 400 }), { freq: 12 }),
  })
  .map((sold) => ({ ...sold, packageDays: sold.days }));
const wait = fc.oneof(fc.constant(0), fc.nat(8 * DAY), fc.nat(200 * DAY));
const purchase = fc.record({ terms, languages, wait });

/** A trial, then purchases with waits between them, and a last wait. */
const history = fc.tuple(fc.array(purchase, { maxLength: 5 }), wait).map(([purchases, last]) => {
  let [periods, time] = [[TRIAL], 0];
  for (const { wait: span, ...bought } of purchases) {
    time += span;
    if (!holdsForever(periods))
      periods = withPeriod(periods, { ...bought, method: 'bank' }, at(time));
  }
  return { periods, now: at(time + last) };
});

const timeLeft = (periods, now: Date) =>
  periods.reduce(
    (sum, period) => sum + Math.max(0, endOf(period) - Math.max(+now, +period.startsAt)),
    0,
  );

/** What is left runs on from now, with no gap and no overlap. */
function expectUnbroken(periods, now: Date) {
  const live = periods
    .filter((period) => endOf(period) > +now)
    .toSorted((a, b) => a.startsAt - b.startsAt);
  expect(live.map(({ startsAt }) => Math.max(+now, +startsAt))).toEqual(
    [+now, ...live.map(endOf)].slice(0, live.length),
  );
}

test('a purchase adds exactly its length to what was left, the trial included', () => {
  fc.assert(
    fc.property(history, purchase, ({ periods, now }, bought) => {
      fc.pre(!holdsForever(periods));
      const stacked = withPeriod(periods, { ...bought, method: 'bank' }, now);
      expect(timeLeft(stacked, now)).toBe(
        timeLeft(periods, now) + (bought.terms.days ?? Infinity) * DAY,
      );
      expectUnbroken(stacked, now);
    }),
    SEEDED,
  );
});

test('a refund takes no paid hour from any other period, and gives none', () => {
  fc.assert(
    fc.property(history, fc.nat(), ({ periods, now }, pick) => {
      const paid = periods.filter((period) => !isTrial(period));
      fc.pre(paid.length > 0);
      const removed = paid[pick % paid.length];
      const after = withoutPeriod(periods, removed, now);
      const others = timeLeft(
        paid.filter((period) => period !== removed),
        now,
      );
      expect(after).toHaveLength(periods.length - 1);
      expect(timeLeft(after, now)).toBeGreaterThanOrEqual(others);
      expect(timeLeft(after, now)).toBeLessThanOrEqual(others + timeLeft([TRIAL], now));
      expectUnbroken(after, now);
    }),
    SEEDED,
  );
});

test('a change of languages is never negative, moves no date and takes no language slot', () => {
  fc.assert(
    fc.property(history, languages, ({ periods, now }, wanted) => {
      const change = changeTo(periods, wanted, now);
      fc.pre(typeof change !== 'string');
      const difference = change.newValue - change.currentValue;
      expect(Math.min(difference, change.currentValue)).toBeGreaterThanOrEqual(0);
      expect(change.amount).toBe(Math.ceil(difference / 1000) * 1000);
      expect(wanted.length > change.current.length || change.amount === 0).toBe(true);
      expect(languagesCovered(change.periods, now).toSorted()).toEqual(wanted.toSorted());
      for (const [index, { languages: own, ...rest }] of periods.entries()) {
        const { languages: changed, ...same } = change.periods[index];
        expect(same).toEqual(rest);
        expect(new Set(changed).size).toBeGreaterThanOrEqual(own.length);
      }
    }),
    SEEDED,
  );
});

test('it is never cheaper to buy fewer languages and upgrade at once', () => {
  fc.assert(
    fc.property(
      terms,
      wait,
      fc.constantFrom([1, 2], [1, 3], [2, 3]),
      fc.nat(HOUR - 1),
      (sold, span, [few, many], moments) => {
        const periods = withPeriod(
          [TRIAL],
          { terms: sold, languages: LANGUAGES.slice(0, few), method: 'bank' },
          at(span),
        );
        const { amount } = changeTo(periods, LANGUAGES.slice(0, many), at(span + moments));
        const extra = priceFor(sold, few) + amount - priceFor(sold, many);
        expect(extra).toBeGreaterThanOrEqual(0);
        expect(extra).toBeLessThan(1000);
      },
    ),
    SEEDED,
  );
});

const MONTH = { price: 99_000, extraLanguagePrice: 36_000, packageDays: 30, days: 30 };
const bought = (periods, own, sold = MONTH) =>
  withPeriod(periods, { terms: sold, languages: own, method: 'bank' }, at(0));

test('an upgrade covers the running and the waiting period, by the hour', () => {
  const periods = bought(bought([], ['ko']), ['vi']);
  // 10 days and 5 hours of the first month are left: 245 of 720 hours.
  expect(changeTo(periods, ['ko', 'en'], at(19 * DAY + 19.5 * HOUR))).toMatchObject({
    hoursLeft: 245 + 720,
    currentValue: 132_688,
    newValue: 180_938,
    amount: 49_000,
    periods: [{ languages: ['ko', 'en'] }, { languages: ['vi', 'en'] }],
  });
});

test('forever counts as wholly remaining', () => {
  const periods = bought([], ['ko'], { ...MONTH, packageDays: null, days: null });
  expect(changeTo(periods, ['ko', 'en', 'vi'], at(999 * DAY))).toMatchObject({
    hoursLeft: null,
    amount: 72_000,
  });
});

test.each([
  [bought([], ['ko', 'en']), ['en', 'ko'], 'same_languages'],
  [bought([], ['ko', 'en']), ['vi'], 'fewer_languages'],
  [[TRIAL], ['ko', 'en'], 'paid_plan_needed'],
  [[], ['ko'], 'no_subscription'],
])('refusal %# is as specified', (periods, wanted, refusal) => {
  expect(changeTo(periods, wanted, at(DAY))).toBe(refusal);
});
