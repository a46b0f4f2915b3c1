const DAY_MS = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

/** The calendar day at that moment in that time zone, as YYYY-MM-DD. */
export function dayIn(timeZone: string, time: Date): string {
  // Making a format costs far more than using one.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone });
  formats.set(timeZone, format);
  return format.format(time);
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** The hour at that moment in that time zone, from 0 to 23. */
export function hourIn(timeZone: string, time: Date): number {
  const format =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, hour: 'numeric', hourCycle: 'h23' });
  clocks.set(timeZone, format);
  return Number(format.format(time));
}

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export const daysBetween = (from: string, to: string): number =>
  Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);

/** The moment at which a day begins there. Searched for, since clocks change and some days skip midnight. */
export function startOfDay(timeZone: string, day: string): Date {
  const MINUTE_MS = 60_000;
  let [before, within] = [Date.parse(day) - DAY_MS, Date.parse(day) + DAY_MS];
  while (within - before > MINUTE_MS) {
    const middle = before + Math.floor((within - before) / 2 / MINUTE_MS) * MINUTE_MS;
    if (dayIn(timeZone, new Date(middle)) < day) before = middle;
    else within = middle;
  }
  return new Date(within);
}
