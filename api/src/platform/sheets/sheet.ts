export const MAX_COLUMNS = 200;

/** A reading that the caller should mention, since it may not be what the author meant. */
type RowOddity = 'stray_quote' | 'cells_joined' | 'too_many_columns';

export interface SheetRow {
  /** As an editor shows it, from 1. A row of several lines has its first. */
  line: number;
  /** NFC, not trimmed. A failed formula is its error, such as `#N/A`. */
  cells: string[];
  /** Columns whose cell is merged with the next to its right, as titles are. */
  spanning?: number[];
  /** Columns whose cell is merged with the one above, and only repeats it. */
  repeated?: number[];
  /** Columns that a workbook holds as a date or a time, which Excel makes of `1/2` unasked. */
  dates?: number[];
  /** By column, the `mailto:` link of a workbook's cell. */
  links?: Record<number, string>;
  oddity?: RowOddity;
}

export interface Sheet {
  /** Only a workbook's sheets have one. */
  name?: string;
  /** Hidden, or not the one asked for, so left without rows. */
  unread?: 'hidden' | 'not_chosen';
  /** Without the blank ones. */
  rows: SheetRow[];
  /** Column names given apart from the rows, as Anki gives them. */
  labels?: string[];
  /** Set when the text is not Unicode, so that its encoding is a guess. */
  legacyEncoding?: string;
}

export const isBlank = (cell: string): boolean => cell.trim() === '';

export const isErrorCell = (cell: string): boolean =>
  /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!)$/.test(cell.trim());
