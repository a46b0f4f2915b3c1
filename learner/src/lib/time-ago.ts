const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "5 minutes ago" for a week, then the date. A device whose clock is behind says "now". */
export function timeAgo(instant: string, locale: string, now = Date.now()): string {
  const age = now - Date.parse(instant);
  const words = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  if (age < MINUTE) return words.format(0, 'second');
  if (age < HOUR) return words.format(-Math.floor(age / MINUTE), 'minute');
  if (age < DAY) return words.format(-Math.floor(age / HOUR), 'hour');
  // Not "yesterday": 47 hours ago may be the day before it.
  if (age < 7 * DAY)
    return new Intl.RelativeTimeFormat(locale).format(-Math.floor(age / DAY), 'day');
  return new Date(instant).toLocaleDateString(locale, { dateStyle: 'medium' });
}
