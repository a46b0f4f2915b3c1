import { TRIAL_DAYS } from './constants';
import { endOf, isTrial, type Period } from './periods';

const DAY_MS = 86_400_000;

// Each function returns the learner's periods as they should now be, and changes none.

const lengthOf = ({ terms }: Pick<Period, 'terms'>): number => (terms?.days ?? Infinity) * DAY_MS;
const endAt = (time: number): Date | null => (time === Infinity ? null : new Date(time));

export const holdsForever = (periods: readonly Period[]): boolean =>
  periods.some(({ endsAt }) => endsAt === null);

/** A first period starts at once, and takes over what is left of the trial. A later one waits its turn. */
export function withPeriod<Row extends Period>(
  periods: readonly Row[],
  added: Row,
  now: Date,
): Row[] {
  const start = Math.max(now.getTime(), ...periods.filter((one) => !isTrial(one)).map(endOf));
  if (start === Infinity) throw new RangeError('Nothing can follow a period that never ends.');
  const trial = periods.find((one) => isTrial(one) && endOf(one) > now.getTime());
  const leftOver = trial ? endOf(trial) - now.getTime() : 0;
  return [
    ...periods.map((one) => (one === trial ? { ...one, endsAt: now } : one)),
    { ...added, startsAt: new Date(start), endsAt: endAt(start + lengthOf(added) + leftOver) },
  ];
}

/** Those that have not begun move up, never into the past. The trial gets back the days that it gave. */
export function withoutPeriod<Row extends Period>(
  periods: readonly Row[],
  removed: Row,
  now: Date,
): Row[] {
  const others = periods.filter((one) => one !== removed);
  if (endOf(removed) <= now.getTime()) return others;
  const waiting = others.filter(({ startsAt }) => startsAt > removed.startsAt);
  const kept = others
    .filter((one) => !waiting.includes(one))
    .map((one) =>
      isTrial(one) && removed.startsAt <= now && endOf(one) === removed.startsAt.getTime()
        ? { ...one, endsAt: new Date(one.startsAt.getTime() + TRIAL_DAYS * DAY_MS) }
        : one,
    );
  return waiting
    .toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime())
    .reduce((stacked, next) => withPeriod(stacked, next, now), kept);
}

/** Access stops now: the running period is cut short, and those that wait are dropped. */
export const endedAt = <Row extends Period>(periods: readonly Row[], now: Date): Row[] =>
  periods
    .filter(({ startsAt }) => startsAt <= now)
    .map((one) => (endOf(one) > now.getTime() ? { ...one, endsAt: now, cancelledAt: now } : one));
