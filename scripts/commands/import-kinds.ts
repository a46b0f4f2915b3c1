import type { ImportRequest } from '@hangil/api/modules/content/import/service';
import { grammarImport } from '@hangil/api/modules/grammar/import/import-service';
import { wordImport } from '@hangil/api/modules/vocabulary/import/import-service';
import type { Context } from '@hangil/api/platform/context';
import { GRAMMAR_COLUMNS, grammarImportOptions } from '@hangil/shared/grammar/import';
import {
  WORD_COLUMNS,
  wordImportOptions,
  type WordImportReport,
} from '@hangil/shared/vocabulary/import';
import type * as z from 'zod';

export type Report = Omit<WordImportReport, 'rows' | 'columns'> & {
  rows: unknown[];
  columns: { role: string }[];
};

export interface ImportKind {
  /** What one row is. */
  noun: string;
  columns: readonly string[];
  options: z.ZodType<ImportRequest['options']>;
  importer: {
    preview: (request: ImportRequest) => Promise<Report>;
    run: (ctx: Context, actorId: null, request: ImportRequest) => Promise<Report>;
  };
}

export const IMPORT_KINDS = {
  words: { noun: 'word', columns: WORD_COLUMNS, options: wordImportOptions, importer: wordImport },
  grammar: {
    noun: 'point',
    columns: GRAMMAR_COLUMNS,
    options: grammarImportOptions,
    importer: grammarImport,
  },
} satisfies Record<string, ImportKind>;
