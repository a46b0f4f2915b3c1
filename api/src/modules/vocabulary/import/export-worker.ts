import { serveIsolated } from '../../../platform/sheets/isolated';
import { type SheetFormat, writeSheet } from '../../../platform/sheets/write-sheet';

await serveIsolated(({ rows, format }: { rows: string[][]; format: SheetFormat }) =>
  writeSheet(rows, format),
);
