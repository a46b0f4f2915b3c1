/** Vietnamese puts only a space between the time and the day, so "2:29 5 thg 1" gets a comma. */
export function timeText(
  instant: string,
  locale: string,
  options: Intl.DateTimeFormatOptions,
): string {
  return new Date(instant).toLocaleString(locale, options).replace(/(?<=:\d\d) (?=\d)/, ', ');
}

export const zoneName = (zone: string): string => zone.replaceAll('_', ' ');
