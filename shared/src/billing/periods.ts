import type { Language } from '../language/languages';
import type { PaymentMethod } from './constants';
import type { Prices } from './prices';
import type { Subscription } from './schemas';

/** What a period was sold or granted on. The days are null for forever. */
export interface Terms extends Prices {
  /** What the prices buy, and what this period was given, without days from a trial. */
  packageDays: number | null;
  days: number | null;
}

/** A stretch of access, from `startsAt` up to but not including `endsAt`. */
export interface Period {
  languages: Language[];
  startsAt: Date;
  /** Null for one that never ends. */
  endsAt: Date | null;
  method: PaymentMethod;
  /** A trial has none. */
  terms?: Terms;
  cancelledAt?: Date | null;
}

export const isTrial = ({ method }: Period): boolean => method === 'user_register';

export const endOf = (period: Period): number => period.endsAt?.getTime() ?? Infinity;

const runsAt = (period: Period, now: Date): boolean =>
  period.startsAt <= now && now.getTime() < endOf(period);

export function languagesCovered(periods: readonly Period[], now: Date): Language[] {
  const running = periods.filter((period) => runsAt(period, now));
  return [...new Set(running.flatMap((period) => period.languages))];
}

/** The status follows from the dates alone, never from a job having run. */
export function subscriptionAt(periods: readonly Period[], now: Date): Subscription | null {
  const last = periods.toSorted((a, b) => endOf(a) - endOf(b)).at(-1);
  if (!last) return null;
  const endsAt = last.endsAt?.toISOString() ?? null;
  const running = periods.filter((period) => runsAt(period, now));
  if (running.length === 0) return { status: 'expired', languages: last.languages, endsAt };

  const onTrial = running.every(isTrial);
  const status = last.cancelledAt ? 'cancelled' : onTrial ? 'trial' : 'active';
  return { status, languages: languagesCovered(periods, now), endsAt };
}
