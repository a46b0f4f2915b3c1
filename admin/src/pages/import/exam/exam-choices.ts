import type { Level } from '@hangil/shared/content/constants';
import { examImportOptions } from '@hangil/shared/exams/import';
import type { Language } from '@hangil/shared/language/languages';
import type * as z from 'zod';

/** What the teacher has decided. Whatever is absent, the server works out. */
export interface ExamChoices {
  name?: string;
  level: Level;
  language?: Language;
  sheet?: string;
  columns?: string[];
}

type ExamBody = z.input<typeof examImportOptions>;

export const nameIssues = ({ name }: ExamChoices): z.core.$ZodIssue[] =>
  examImportOptions.safeParse({ name }).error?.issues ?? [];

/** Only what changes how the file is read, so that typing a name does not send it again. */
export const readingOf = ({ language, sheet, columns }: ExamChoices): ExamBody => ({
  language,
  sheet,
  columns: columns && JSON.stringify(columns),
});
