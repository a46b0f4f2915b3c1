const formats = new Map<string, Intl.DateTimeFormat>();

/** The calendar day at that moment in that time zone, as YYYY-MM-DD. */
export function dayIn(timeZone: string, time: Date): string {
  // Making a format costs far more than using one.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone });
  formats.set(timeZone, format);
  return format.format(time);
}
