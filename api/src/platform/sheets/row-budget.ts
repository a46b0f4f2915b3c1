import { AppError } from '../app-error';
import { MAX_COLUMNS, type SheetRow } from './sheet';

const ROOM_FOR_HEADINGS = 2000;

export const tooManyRows = (limit: number): AppError =>
  new AppError('too_many_rows', { values: { limit } });

/** Counts rows as they are read, so that an oversized file is refused before it fills memory. */
export class RowBudget {
  readonly #maxRows: number;
  readonly #linesPerRow: number;
  #spent = 0;

  constructor(maxRows: number, linesPerRow = 1) {
    this.#maxRows = maxRows;
    this.#linesPerRow = linesPerRow;
  }

  /** A fresh budget for lines, of which several make one row. */
  times(linesPerRow: number): RowBudget {
    return new RowBudget(this.#maxRows, linesPerRow);
  }

  /** Adds a row unless it is blank, a ruled line or a code fence. */
  keep(rows: SheetRow[], row: SheetRow): void {
    if (row.cells.every((cell) => /^(:?-+:?|[=_]{3,}|```\w*)?$/.test(cell.trim()))) return;
    this.#spent += 1 / this.#linesPerRow;
    if (this.#spent > this.#maxRows + ROOM_FOR_HEADINGS) throw tooManyRows(this.#maxRows);
    const cut = row.cells.slice(MAX_COLUMNS).some(Boolean);
    rows.push({
      ...row,
      cells: row.cells.slice(0, MAX_COLUMNS).map((cell) => cell.normalize('NFC')),
      ...(cut && { oddity: 'too_many_columns' }),
    });
  }
}
