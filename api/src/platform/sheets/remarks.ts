import type { Language } from '@hangil/shared/language/languages';
import { fill, type MessageValues } from '@hangil/shared/messages/fill';
import { cutText } from '../cut-text';
import en from './locales/en.json';
import ko from './locales/ko.json';
import vi from './locales/vi.json';
import type { Sheet } from './sheet';

const sheetWording: Record<Language, typeof en> = { vi, en, ko };

export type SheetProblemCode = keyof typeof en.problems;
export type SheetNoticeCode = keyof typeof en.notices;

export interface Place {
  line: number;
  sheet?: string;
}

/** Something to tell the author of a file, not yet in any language. */
export interface Remark<Code extends string = string> extends Place {
  code: Code;
  values?: MessageValues;
  field?: string;
}

/** An importer's own messages, beside those that any sheet can need. */
export type RemarkWording = Record<'problems' | 'notices' | 'fields', Record<string, string>>;

/** Enough of a text to find it in the file. */
export function excerpt(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ');
  return line.length > 60 ? `${cutText(line, 59)}…` : line;
}

export const inFileOrder =
  (sheets: (string | undefined)[]) =>
  (a: Place, b: Place): number =>
    sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line;

export function sheetNotices({
  name,
  unread,
  legacyEncoding,
}: Sheet): Omit<Remark<SheetNoticeCode>, 'field'>[] {
  if (legacyEncoding)
    return [{ line: 1, code: 'legacy_encoding', values: { encoding: legacyEncoding } }];
  return name && unread === 'hidden'
    ? [{ line: 1, sheet: name, code: 'hidden_sheet', values: { name } }]
    : [];
}

export function wordRemarks(
  remarks: Remark[],
  wording: Record<Language, RemarkWording>,
  locale: Language,
): (Place & { code: string; message: string })[] {
  const [common, { problems, notices, fields }] = [sheetWording[locale], wording[locale]];
  const messages: Record<string, string> = {
    ...common.problems,
    ...common.notices,
    ...problems,
    ...notices,
  };
  return remarks.map(({ line, sheet, code, values, field }) => ({
    line,
    ...(sheet && { sheet }),
    code,
    message: fill(messages[code] ?? code, {
      ...values,
      ...(field && { field: fields[field] ?? field }),
    }),
  }));
}
