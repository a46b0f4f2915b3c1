import type { Language } from '@hangil/shared/language/languages';
import type { MessageValues } from '@hangil/shared/messages/fill';
import type { Place, SheetNoticeCode, SheetProblemCode } from '../../../platform/sheets/remarks';
import en from './locales/en.json';
import ko from './locales/ko.json';
import vi from './locales/vi.json';

export const importWording: Record<Language, typeof en> = { vi, en, ko };

export type ProblemCode = keyof typeof en.problems | SheetProblemCode;
export type NoticeCode = keyof typeof en.notices | SheetNoticeCode;
export type FieldName = keyof typeof en.fields;

export interface Finding<Code> {
  code: Code;
  values?: MessageValues;
  field?: FieldName;
}

export type Problem = Place & Finding<ProblemCode>;
export type Notice = Place & Finding<NoticeCode>;
