import type { Language } from '@hangil/shared/language/languages';
import { fill, type MessageValues } from '@hangil/shared/messages/fill';
import type { WordImportReport } from '@hangil/shared/vocabulary/import';
import en from './locales/en.json';
import ko from './locales/ko.json';
import vi from './locales/vi.json';

export const importWording: Record<Language, typeof en> = { vi, en, ko };

export type ProblemCode = keyof typeof en.problems;
export type NoticeCode = keyof typeof en.notices;
export type FieldName = keyof typeof en.fields;

export interface Place {
  line: number;
  sheet?: string;
}

export interface Finding<Code> {
  code: Code;
  values?: MessageValues;
  field?: FieldName;
}

export type Problem = Place & Finding<ProblemCode>;
export type Notice = Place & Finding<NoticeCode>;

/** Enough of a text to find it in the file. */
export function excerpt(text: string): string {
  const line = text.slice(0, 200).replace(/[\s\p{Cc}]+/gu, ' ');
  return line.length > 60 ? `${line.slice(0, 59).replace(/\p{Surrogate}$/u, '')}…` : line;
}

export const inFileOrder =
  (sheets: (string | undefined)[]) =>
  (a: Place, b: Place): number =>
    sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.line - b.line;

export function wordRemarks(
  remarks: (Problem | Notice)[],
  locale: Language,
): WordImportReport['problems'] {
  const { problems, notices, fields } = importWording[locale];
  const messages = { ...problems, ...notices };
  return remarks.map(({ line, sheet, code, values, field }) => ({
    line,
    ...(sheet && { sheet }),
    code,
    message: fill(messages[code], { ...values, ...(field && { field: fields[field] }) }),
  }));
}
