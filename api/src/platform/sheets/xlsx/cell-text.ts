import { format, getFormatDateInfo, getFormatInfo } from 'numfmt';

const DAYS_FROM_1900_TO_1904 = 1462;

/** Excel writes a character that XML cannot hold as `_x000D_`, and so escapes that spelling too. */
export const escapeCellText = (text: string): string =>
  text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

export const unescapeCellText = (text: string): string =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');

export interface NumberStyle {
  isDate: boolean;
  show: (value: number) => string;
}

/** Excel keeps 15 digits, so 0.1 + 0.2 shows as 0.3. */
export const PLAIN_NUMBER: NumberStyle = {
  isDate: false,
  show: (value) => String(Number(value.toPrecision(15))),
};

/**
 * Whole dates become ISO 8601 and amounts lose their grouping, so that no caller meets a locale.
 * Formats that change what a number says (50%, 1/2, 007, 15/8) stay as the sheet shows them.
 */
export function numberStyle(pattern: string, from1904: boolean): NumberStyle {
  const { type, isDate } = getFormatInfo(pattern);
  const options = { throws: false, nbsp: false };
  if (!isDate) {
    const asShown = type === 'percent' || type === 'fraction' || /^0[0 -]*0$/.test(pattern);
    if (!asShown) return PLAIN_NUMBER;
    return { isDate, show: (value) => format(pattern, value, options).trim() };
  }
  const { year, day, hours } = getFormatDateInfo(pattern);
  const shown = year && day ? `yyyy-mm-dd${hours ? ' hh:mm:ss' : ''}` : pattern;
  const offset = from1904 && type !== 'time' ? DAYS_FROM_1900_TO_1904 : 0;
  return { isDate, show: (value) => format(shown, value + offset, options) };
}
