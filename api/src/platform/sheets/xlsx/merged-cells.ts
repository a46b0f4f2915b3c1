import { MAX_COLUMNS, type SheetRow } from '../sheet';

/** `C7` is line 7, column 2. */
export function parseAddress(address: string): { line: number; column: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  if (!letters) return undefined;
  const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { line: Number(digits), column: column - 1 };
}

/** Repeats a merged cell down the rows that it covers, and marks one that reaches sideways. */
export function applyMerges(rows: SheetRow[], ranges: string[]): void {
  const indexOfLine = new Map(rows.map(({ line }, index) => [line, index]));
  for (const range of new Set(ranges)) {
    const [from, to] = range.split(':').map(parseAddress);
    const first = from && indexOfLine.get(from.line);
    if (!from || !to || first === undefined || from.column >= MAX_COLUMNS) continue;
    const text = rows[first]?.cells[from.column];
    if (!text) continue;

    for (let index = first, row = rows[index]; row && row.line <= to.line; row = rows[++index]) {
      while (row.cells.length < from.column) row.cells.push('');
      row.cells[from.column] = text;
      if (index > first) (row.repeated ??= []).push(from.column);
      if (to.column > from.column) (row.spanning ??= []).push(from.column);
    }
  }
}
