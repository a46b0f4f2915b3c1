import { plainText } from '../../../../platform/sheets/plain-text';
import type { Sheet, SheetRow } from '../../../../platform/sheets/sheet';
import { listRows } from '../../../../platform/sheets/text/list-lines';
import { hasHangul, hasLetter } from '../../../../platform/sheets/writing-system';
import { readLabel } from './label';
import { outlineTable } from './outline';

/** The rows under one header, or those that have none. Their cells are plain text. */
export interface Table {
  sheet?: string;
  header: string[];
  headerLine?: number;
  /** Titles and the like above the header. */
  preamble: SheetRow[];
  rows: SheetRow[];
}

function isHeader({ cells }: SheetRow): boolean {
  const texts = cells.filter(hasLetter);
  const labels = texts.map(readLabel).filter(({ exact }) => exact);
  const senses = new Set(labels.map(({ kinds, language }) => kinds[0] ?? language));
  if (senses.size < 2 || texts.every((text, at) => at % 2 === 1 || text.endsWith(':')))
    return false;
  return senses.size > 2 || labels.length >= texts.length / 2;
}

const looksLikePoint = ({ cells }: SheetRow): boolean =>
  cells.filter(hasLetter).length > 2 && cells.filter(hasHangul).length > 1;

/** The lower row of a two-row header, such as "Tiếng Hàn | Tiếng Việt" under a merged "Ví dụ". */
function extendHeader(upper: string[], lower: string[]): string[] {
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const above = lower[at] ? upper.slice(0, at + 1).findLast(Boolean) : upper[at];
    return [...new Set([above, lower[at]])].filter(Boolean).join(' ');
  });
}

/** Cuts a sheet at each header, since one sheet may stack lists whose columns differ. */
export function findTables({ name: sheet, labels = [], rows: source }: Sheet): Table[] {
  let rows = source.map((row) => ({ ...row, cells: row.cells.map(plainText) }));
  if (rows.every(({ cells }) => cells.filter(Boolean).length < 2)) {
    const lines = rows.map(({ line, cells }) => ({ line, cells: [cells.join('')] }));
    const outline = outlineTable(lines);
    if (outline) return [{ sheet, ...outline }];
    rows = listRows(lines);
  }

  let table: Table = { sheet, header: labels, preamble: [], rows: [] };
  const tables = [table];
  for (const row of rows) {
    if (!isHeader(row)) table.rows.push(row);
    else if (table.headerLine === row.line - 1)
      table.header = extendHeader(table.header, row.cells);
    else {
      const isTitle = table.headerLine === undefined && !table.rows.some(looksLikePoint);
      const preamble = isTitle ? (tables.pop()?.rows ?? []) : [];
      table = { sheet, header: row.cells, headerLine: row.line, preamble, rows: [] };
      tables.push(table);
    }
  }
  return tables;
}
