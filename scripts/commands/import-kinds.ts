import type { ImportRequest } from '@hangil/api/modules/content/import/service';
import { importExam, previewExam } from '@hangil/api/modules/exams/import/import-service';
import { grammarImport } from '@hangil/api/modules/grammar/import/import-service';
import { wordImport } from '@hangil/api/modules/vocabulary/import/import-service';
import { parseOrRefuse } from '@hangil/api/platform/app-error';
import type { Context } from '@hangil/api/platform/context';
import { EXAM_COLUMNS, examImportOptions } from '@hangil/shared/exams/import';
import { GRAMMAR_COLUMNS, grammarImportOptions } from '@hangil/shared/grammar/import';
import {
  WORD_COLUMNS,
  wordImportOptions,
  type WordImportReport,
} from '@hangil/shared/vocabulary/import';
import type * as z from 'zod';

export type Report = Omit<WordImportReport, 'rows' | 'columns' | 'groups'> & {
  groups?: WordImportReport['groups'];
  /** Of an exam. */
  name?: string;
  rows: unknown[];
  columns: { role: string }[];
};

type Request<Options> = Omit<ImportRequest, 'options'> & { options: Options };

interface Importer<Options> {
  preview: (request: Request<Options>) => Promise<Report>;
  run: (ctx: Context, actorId: null, request: Request<Options>) => Promise<Report>;
}

export interface ImportKind {
  /** What one row is. */
  noun: string;
  columns: readonly string[];
  /** Refuses options that do not fit this kind. */
  importer: Importer<unknown>;
}

function checking<Options>(
  schema: z.ZodType<Options>,
  importer: Importer<Options>,
): Importer<unknown> {
  const checked = (request: Request<unknown>): Request<Options> => ({
    ...request,
    options: parseOrRefuse(schema, request.options),
  });
  return {
    preview: (request) => importer.preview(checked(request)),
    run: (ctx, actorId, request) => importer.run(ctx, actorId, checked(request)),
  };
}

export const IMPORT_KINDS = {
  words: { noun: 'word', columns: WORD_COLUMNS, importer: checking(wordImportOptions, wordImport) },
  grammar: {
    noun: 'point',
    columns: GRAMMAR_COLUMNS,
    importer: checking(grammarImportOptions, grammarImport),
  },
  exam: {
    noun: 'question',
    columns: EXAM_COLUMNS,
    importer: checking(examImportOptions, { preview: previewExam, run: importExam }),
  },
} satisfies Record<string, ImportKind>;
