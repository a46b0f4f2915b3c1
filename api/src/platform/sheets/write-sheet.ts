import writeXlsxFile from 'write-excel-file/node';
import { guardFormula } from './formula-guard';
import { escapeCellText } from './xlsx/cell-text';

type Rows = readonly (string | number)[][];

export type SheetFormat = 'xlsx' | 'csv';

export const SHEET_CONTENT_TYPES: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};

function writeCsv(rows: Rows): Buffer {
  const quote = (cell: string | number): string =>
    typeof cell === 'number' ? String(cell) : `"${guardFormula(cell).replaceAll('"', '""')}"`;
  // Without the byte-order mark, Excel reads the file in the system's code page.
  return Buffer.from(`\uFEFF${rows.map((row) => `${row.map(quote).join(',')}\r\n`).join('')}`);
}

function writeXlsx(rows: Rows): Promise<Buffer> {
  const sample = rows.slice(0, 100);
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: Math.min(50, 6 + Math.max(...sample.map((row) => String(row[column] ?? '').length))),
  }));
  const cells = rows.map((row, index) =>
    row.map((cell) =>
      typeof cell === 'number'
        ? { type: Number, value: cell }
        : {
            type: String,
            value: escapeCellText(cell),
            // The text format keeps a cell from becoming a formula or a date when someone edits it.
            format: '@',
            ...(index === 0 && { fontWeight: 'bold' as const }),
          },
    ),
  );
  return writeXlsxFile(cells, { columns, stickyRowsCount: 1 }).toBuffer();
}

/** A file whose first row is its header, and which `readSheets` gives back cell for cell. */
export async function writeSheet(rows: Rows, format: SheetFormat): Promise<Buffer> {
  return format === 'csv' ? writeCsv(rows) : writeXlsx(rows);
}
