import { CronExpressionParser } from 'cron-parser';
import { fieldError } from '../../platform/app-error';

/** Null if there is none. node-cron can only tell the next run from the real clock. */
export function nextRun(expression: string, currentDate: Date, tz: string): Date | null {
  try {
    return CronExpressionParser.parse(expression, { currentDate, tz }).next().toDate();
  } catch {
    return null;
  }
}

/** How many values each field has. A longer step would read "every 90 minutes" and run hourly. */
const FIELD_SIZES = [60, 24, 31, 12, 7];

const stepsFit = (field: string, at: number): boolean =>
  [...field.matchAll(/\/(\d+)/g)].every(([, step]) => Number(step) <= (FIELD_SIZES[at] ?? 0));

/** Refuses an expression that is malformed, or that never comes true. */
export function assertFires(expression: string, now: Date, timeZone: string): void {
  const fields = expression.split(/ +/);
  const fires = (parts: string[]): boolean => nextRun(parts.join(' '), now, timeZone) !== null;
  // The parser takes H for a random value, which would differ from one reading to the next.
  if (/\bH/i.test(expression)) throw fieldError('expression', 'cron');
  if (!fields.every(stepsFit)) throw fieldError('expression', 'cronStep');
  if (fires(fields)) return;
  // With the day and the month each valid alone, the fault is a date such as 30 February.
  const never = fires(fields.with(2, '*')) && fires(fields.with(3, '*'));
  throw fieldError('expression', never ? 'cronNever' : 'cron');
}
