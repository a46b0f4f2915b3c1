import { searchKey } from '@hangil/shared/language/search-key';
import { DAY, HOUR, MINUTE, SECOND } from '../../../platform/clock';

const VIETNAM = 7 * HOUR;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

const TIME =
  /(?<!\d)(\d\d?)[:h](\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m|sa|ch)?(?: ?(z|utc|[+-]\d\d:?\d\d)\b)?/;
const YEAR_FIRST = /(?<![\d/.-])(20\d\d)(?:[-/.] ?(\d\d?)[-/.] ?(\d\d?)|(\d\d)(\d\d))(?!\d)/;
const YEAR_LAST = /(?<![\d/.,])(\d\d?)([-/.])(\d\d?)\2(20\d\d|\d\d)(?!\d)/;
const NAMED_MONTH = /(?<!\d)(\d\d?)[- /]([a-z]{3})[a-z]*[-,. /]+(20\d\d|\d\d)(?!\d)/;
const MONTH_NAME_FIRST = /([a-z]{3})[a-z]*\.? (\d\d?),? (20\d\d)/;

export interface Moment {
  /** The start of the day in Vietnam, unless it is `timed`. */
  at: Date;
  timed: boolean;
}

export const dayOf = (at: Date): number => Math.floor((at.getTime() + VIETNAM) / DAY);

function partsOf(text: string, monthFirst: boolean): number[] {
  const monthOf = (name = ''): number => MONTHS.indexOf(name) + 1;
  const last = YEAR_LAST.exec(text);
  if (last) return [last[4], last[monthFirst ? 1 : 3], last[monthFirst ? 3 : 1]].map(Number);
  const first = YEAR_FIRST.exec(text);
  if (first) return [first[1], first[2] ?? first[4], first[3] ?? first[5]].map(Number);
  const named = NAMED_MONTH.exec(text);
  if (named) return [named[3], monthOf(named[2]), named[1]].map(Number);
  const [, month, day, year] = MONTH_NAME_FIRST.exec(text) ?? [];
  return [year, monthOf(month), day].map(Number);
}

function offsetOf(zone: string | undefined): number {
  if (!zone) return VIETNAM;
  const hhmm = Number(zone.replace(':', '')) || 0;
  return Math.trunc(hhmm / 100) * HOUR + (hhmm % 100) * MINUTE;
}

/** A workbook's date that has lost its format is a count of days. */
function fromSerial(text: string): string {
  if (!/^[45]\d{4}([.,]\d+)?$/.test(text)) return text;
  const seconds = Math.round((Number(text.replace(',', '.')) * DAY) / SECOND);
  return new Date(EXCEL_EPOCH + seconds * SECOND).toISOString().slice(0, 19);
}

export function momentOf(cell: string, monthFirst = false): Moment | undefined {
  const text = fromSerial(searchKey(cell.slice(0, 100).normalize('NFKC'))).replace(
    / thang (\d\d?),? (?:nam )?/,
    '/$1/',
  );
  const [year = NaN, month = NaN, day = NaN] = partsOf(text.replace(TIME, ' '), monthFirst);
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return undefined;

  const [, hours = '0', minutes = '0', seconds = '0', half, zone] = TIME.exec(text) ?? [];
  if (Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (/pm|ch/.test(half) ? 12 : 0) : Number(hours);
  const time = hour * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;
  // Exports write midnight for a time that they do not know.
  const timed = time > 0;
  return { at: new Date(date.getTime() + time - (timed ? offsetOf(zone) : VIETNAM)), timed };
}

/** Only a file that cannot be read day first, and can be read month first. */
export const isMonthFirst = (cells: string[]): boolean =>
  cells.some((cell) => !momentOf(cell) && momentOf(cell, true)) &&
  !cells.some((cell) => momentOf(cell) && !momentOf(cell, true));
