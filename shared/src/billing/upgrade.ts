import type { Language } from '../language/languages';
import { endOf, isTrial, type Period } from './periods';
import { priceFor } from './prices';

const HOUR_MS = 3_600_000;
const ROUND_UP_TO = 1000;

export type UpgradeRefusal =
  | 'no_subscription'
  | 'same_languages'
  | 'fewer_languages'
  | 'paid_plan_needed';

export interface Change<Row> {
  current: Language[];
  /** A language is given up for another. */
  swaps: boolean;
  /** Over the running and waiting periods. Null when one of them never ends. */
  hoursLeft: number | null;
  currentValue: number;
  newValue: number;
  amount: number;
  periods: Row[];
}

const hoursOf = (period: Period, now: Date): number =>
  (endOf(period) - Math.max(now.getTime(), period.startsAt.getTime())) / HOUR_MS;

/** What is left of a period, at its own list prices. Days taken over from a trial were free, and add nothing. */
function valueOf(period: Period, now: Date): number {
  const { terms, languages } = period;
  if (!terms) return 0;
  const whole = priceFor(terms, languages.length);
  if (terms.days === null || terms.packageDays === null) return whole;
  return (
    (whole * Math.min(Math.ceil(hoursOf(period, now)), terms.days * 24)) / (terms.packageDays * 24)
  );
}

/** A waiting period may have languages of its own. It keeps them, and fills up to the wanted number. */
function languagesAfter(own: Language[], current: Language[], wanted: Language[]): Language[] {
  const added = wanted.filter((one) => !current.includes(one) && !own.includes(one));
  const swapped = own.map((one) =>
    current.includes(one) && !wanted.includes(one) ? (added.shift() ?? one) : one,
  );
  return [...new Set([...swapped, ...added, ...wanted])].slice(
    0,
    Math.max(own.length, wanted.length),
  );
}

/** What it takes to study `wanted` from now on, or why that cannot be. */
export function changeTo<Row extends Period>(
  periods: readonly Row[],
  wanted: Language[],
  now: Date,
): Change<Row> | UpgradeRefusal {
  const isLive = (period: Period): boolean => endOf(period) > now.getTime();
  const running = periods.find((period) => isLive(period) && period.startsAt <= now);
  if (!running) return 'no_subscription';
  const current = running.languages;
  const swaps = current.some((one) => !wanted.includes(one));
  if (wanted.length < current.length) return 'fewer_languages';
  if (wanted.length === current.length && !swaps) return 'same_languages';
  if (wanted.length > current.length && isTrial(running)) return 'paid_plan_needed';

  const grows = wanted.length > current.length;
  const changed = periods.map((period) => {
    if (!isLive(period)) return period;
    const languages = languagesAfter(period.languages, current, wanted);
    return {
      ...period,
      languages: grows ? languages : languages.slice(0, period.languages.length),
    };
  });
  const total = (some: readonly Period[], of: typeof valueOf): number =>
    some.filter(isLive).reduce((sum, period) => sum + of(period, now), 0);
  const [before, hours] = [total(periods, valueOf), total(periods, hoursOf)];
  // To a hundredth first, so that a floating-point remainder never costs another thousand.
  const difference = Math.round((total(changed, valueOf) - before) * 100) / 100;
  return {
    current,
    swaps,
    hoursLeft: hours === Infinity ? null : Math.ceil(hours),
    currentValue: Math.round(before),
    newValue: Math.round(before) + Math.ceil(difference),
    amount: Math.ceil(difference / ROUND_UP_TO) * ROUND_UP_TO,
    periods: changed,
  };
}
