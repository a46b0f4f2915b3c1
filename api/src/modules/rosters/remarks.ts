import type { Language } from '@hangil/shared/language/languages';
import type { Remark, SheetNoticeCode, SheetProblemCode } from '../../platform/sheets/remarks';
import en from './locales/en.json';
import ko from './locales/ko.json';
import vi from './locales/vi.json';

export const rosterWording: Record<Language, typeof en> = { vi, en, ko };

export type Problem = Remark<keyof typeof en.problems | SheetProblemCode>;
export type Notice = Remark<keyof typeof en.notices | SheetNoticeCode>;
