/** Vietnamese puts only a space between the time and the day, so "2:29 5 thg 1" becomes "02:29, 5 thg 1". */
export function timeText(
  instant: string,
  locale: string,
  options: Intl.DateTimeFormatOptions,
): string {
  return new Date(instant)
    .toLocaleString(locale, options)
    .replace(/^(\d?\d:\d\d) (?=\d|Th|CN)/, (_, time: string) => `${time.padStart(5, '0')}, `);
}
