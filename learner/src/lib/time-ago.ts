const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "5 minutes ago" for a week, then the date. Null in the first minute, or if the device's clock is behind. */
export function timeAgo(instant: string, locale: string, now = Date.now()): string | null {
  const age = now - Date.parse(instant);
  const words = new Intl.RelativeTimeFormat(locale);
  if (age < MINUTE) return null;
  if (age < HOUR) return words.format(-Math.floor(age / MINUTE), 'minute');
  if (age < DAY) return words.format(-Math.floor(age / HOUR), 'hour');
  if (age < 7 * DAY) return words.format(-Math.floor(age / DAY), 'day');
  return new Date(instant).toLocaleDateString(locale, { dateStyle: 'medium' });
}
