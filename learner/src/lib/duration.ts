/** A length of time in its two largest units, such as 1 hr 5 min. */
export function formatDuration(seconds: number, locale: string): string {
  const parts = Object.entries({
    hour: Math.floor(seconds / 3600),
    minute: Math.floor(seconds / 60) % 60,
    second: seconds < 3600 ? seconds % 60 : 0,
  });
  // Older phones have no Intl.DurationFormat.
  return parts
    .filter(([, amount]) => amount > 0)
    .map(([unit, amount]) => amount.toLocaleString(locale, { style: 'unit', unit }))
    .join(' ');
}
