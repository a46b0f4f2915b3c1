import { cutText } from '../platform/cut-text';
import type { SheetColumn } from '../platform/resource-service';
import { SHEET_CONTENT_TYPES, type SheetFormat, writeSheet } from '../platform/sheets/write-sheet';
import { Download } from './download';

/** Excel calls a file with a longer cell damaged. */
const LONGEST_CELL = 32_767;

const fitted = (cell: string | number): string | number =>
  typeof cell === 'string' && cell.length > LONGEST_CELL
    ? `${cutText(cell, LONGEST_CELL - 1)}…`
    : cell;

export async function sheetDownload<Stored>(
  name: string,
  format: SheetFormat,
  columns: SheetColumn<Stored>[],
  records: Stored[],
): Promise<Download> {
  const rows = records.map((record) => columns.map(([, cell]) => fitted(cell(record) ?? '')));
  return new Download({
    name: `${name}.${format}`,
    type: SHEET_CONTENT_TYPES[format],
    bytes: await writeSheet([columns.map(([header]) => header), ...rows], format),
  });
}
