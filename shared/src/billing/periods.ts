import type { Language } from '../language/languages';
import type { Subscription } from './schemas';

export const TRIAL_DAYS = 7;

export const PAYMENT_METHODS = [
  'card',
  'bank',
  'momo',
  'stripe',
  'user_register',
  'admin_manual',
] as const;

/** A stretch of access, from `startsAt` up to but not including `endsAt`. */
export interface Period {
  languages: Language[];
  startsAt: Date;
  /** Null for one that never ends. */
  endsAt: Date | null;
  method: (typeof PAYMENT_METHODS)[number];
  cancelledAt?: Date | null;
}

const endOf = (period: Period): number => period.endsAt?.getTime() ?? Infinity;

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

  const onTrial = running.every((period) => period.method === 'user_register');
  const status = last.cancelledAt ? 'cancelled' : onTrial ? 'trial' : 'active';
  return { status, languages: languagesCovered(periods, now), endsAt };
}
