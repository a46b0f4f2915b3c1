import type { ContentKind } from '@hangil/shared/content/constants';
import type { WordImportReport } from '@hangil/shared/vocabulary/import';
import type { ComponentType } from 'react';
import type { MessageKey, Messages } from '../../providers/wording';
import type { ImportBody } from './import-choices';

export const IMPORT_PATHS: Record<ImportKind, string> = {
  vocabulary: '/import-words',
  grammar: '/import-grammar',
  exam: '/import-exam',
  roster: '/import-roster',
};

/** Whatever has its wording under `imports`. */
export type ImportKind = keyof Messages['imports'];

export interface ImportReport<Row = unknown> extends Omit<WordImportReport, 'rows' | 'columns'> {
  rows: Row[];
  columns: { header: string; role: string; samples: string[] }[];
}

export interface ImportFormat<Kind extends ImportKind = ContentKind> {
  kind: Kind;
  /** What a column can hold. */
  roles: readonly (readonly [role: string, label: MessageKey])[];
  /** The roles that several columns may have. */
  repeatable: readonly string[];
}

export interface RowLineProps<Row> {
  row: Row;
  withSheet: boolean;
}

/** All that sets one kind's import screen apart from another's. */
export interface Importer<Row> extends ImportFormat {
  send: (request: {
    file: File;
    body: ImportBody;
    signal?: AbortSignal;
  }) => Promise<ImportReport<Row>>;
  RowLine: ComponentType<RowLineProps<Row>>;
  /** What is left to do once the rows are in. */
  FollowUp?: ComponentType<{ rows: Row[] }>;
}
