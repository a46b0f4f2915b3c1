import type { Language } from '@hangil/shared/language/languages';
import type { WordImportOptions, WordImportReport } from '@hangil/shared/vocabulary/import';
import type { Context } from '../../../platform/context';
import type { Id } from '../../../platform/database/model';
import type { Place, Remark, RemarkWording } from '../../../platform/sheets/remarks';
import type { siblingScript } from '../../../platform/sibling-script';
import type { GroupRow } from '../model';
import type { GroupStore } from '../service';

export type ImportOptions = Omit<WordImportOptions, 'columns'> & { columns?: string[] };

export interface ImportRequest {
  file: { name: string; bytes: Buffer };
  options: ImportOptions;
  /** The language of the report's messages. */
  locale: Language;
}

export interface ListEntry extends Place {
  lesson?: string;
  /** Of the stored item, in an export. */
  id?: string;
}

interface Remarks {
  problems: Remark[];
  notices: Remark[];
}

/** All that a file says, before it meets what is stored. */
export interface FileList<Entry, Column> extends Remarks, Pick<WordImportReport, 'sheets'> {
  entries: Entry[];
  language: Language;
  columns: Column[];
}

export type ReportRow = Pick<WordImportReport['rows'][number], 'line' | 'sheet' | 'outcome'>;

export type ImportReport<Row, Column> = Omit<WordImportReport, 'rows' | 'columns'> & {
  rows: Row[];
  columns: Column[];
};

/** What an import does to one group. */
export interface Plan<Row> extends Remarks {
  rows: Row[];
  /** Carries it out, in the caller's transaction. */
  write: (ctx: Context, groupId: Id) => Promise<void>;
}

/** What sets the import of one kind of item apart. */
export interface Importer<Entry, Row> {
  groups: GroupStore;
  /** Answers the file's bytes and options with a `FileList`. */
  worker: ReturnType<typeof siblingScript>;
  wording: Record<Language, RemarkWording>;
  /** The group that most of these items are in. */
  homeOf?: (itemIds: string[]) => Promise<GroupRow | null>;
  /** Writes nothing. `group` is null while it does not exist. */
  plan: (entries: Entry[], group: GroupRow | null) => Promise<Plan<Row>>;
}
