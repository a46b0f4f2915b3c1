import { type Language, LANGUAGE_DETAILS } from '@hangil/shared/language/languages';
import { timeText } from '@hangil/shared/language/time-text';

/** The teacher may move a time, so a long wait is broken up. */
const LONGEST_WAIT_MS = 300_000;
/** For a moment that has come by the device's clock, and not yet by the server's. */
const OVERDUE_WAIT_MS = 30_000;
const MARGIN_MS = 500;

/** A day and its time, with the year only when it is another. */
export function formatMoment(instant: string, language: Language, now = new Date()): string {
  const date = new Date(instant);
  return timeText(instant, LANGUAGE_DETAILS[language].locale, {
    weekday: 'short',
    year: date.getFullYear() === now.getFullYear() ? undefined : 'numeric',
    month: language === 'vi' ? 'numeric' : 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

/** How long until the server is asked again, for a page that changes at these moments. */
export function waitFor(moments: (string | null | undefined)[], now: number): number | false {
  const waits = moments.flatMap((moment) => {
    if (!moment) return [];
    const left = Date.parse(moment) - now;
    return left >= 0 ? left + MARGIN_MS : OVERDUE_WAIT_MS;
  });
  return waits.length > 0 && Math.min(...waits, LONGEST_WAIT_MS);
}

export const deviceTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
