import type { SheetColumn } from '../platform/resource-service';
import { SHEET_CONTENT_TYPES, type SheetFormat, writeSheet } from '../platform/sheets/write-sheet';
import { Download } from './download';

export async function sheetDownload<Stored>(
  name: string,
  format: SheetFormat,
  columns: SheetColumn<Stored>[],
  records: Stored[],
): Promise<Download> {
  const rows = records.map((record) => columns.map(([, cell]) => cell(record) ?? ''));
  return new Download({
    name: `${name}.${format}`,
    type: SHEET_CONTENT_TYPES[format],
    bytes: await writeSheet([columns.map(([header]) => header), ...rows], format),
  });
}
