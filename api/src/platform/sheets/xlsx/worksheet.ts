import type { RowBudget } from '../row-budget';
import { MAX_COLUMNS, type SheetRow } from '../sheet';
import { hasHangul } from '../writing-system';
import type { Archive } from './archive';
import { RichText } from './book-parts';
import { type NumberStyle, PLAIN_NUMBER, unescapeCellText } from './cell-text';
import { applyMailLinks, readLinks } from './links';
import { applyMerges, parseAddress } from './merged-cells';

export interface Book {
  archive: Archive;
  strings: string[];
  styles: NumberStyle[];
}

interface RawCell {
  column: number;
  type: string;
  style: NumberStyle;
  value: string;
  formula?: string;
}

function textOf({ type, style, value, formula }: RawCell, strings: string[]): string {
  // Excel takes a typed ending such as -아요 for a formula, which keeps the text.
  if (type === 'e' && formula && /^[-+]/.test(formula) && hasHangul(formula)) return formula;
  // Some programs save a formula without ever working it out.
  if (value === '') return formula !== undefined && type !== 'str' ? '#N/A' : '';
  switch (type) {
    case 's':
      return strings[Number(value)] ?? '#REF!';
    case 'b':
      return value === '1' ? 'TRUE' : 'FALSE';
    case 'd':
      return value.replace(/T00:00:00.*/, '').replace('T', ' ');
    case 'n':
      return Number.isFinite(Number(value)) ? style.show(Number(value)) : value;
    default:
      return unescapeCellText(value);
  }
}

/** Keeps only cells that hold something, so a sheet's declared size costs nothing. */
export async function readWorksheet(
  { archive, strings, styles }: Book,
  part: string,
  budget: RowBudget,
): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  const merges: string[] = [];
  const linked: [string, string][] = [];
  const inline = new RichText();
  let row: SheetRow = { line: 0, cells: [] };
  let cell: RawCell = { column: -1, type: 'n', style: PLAIN_NUMBER, value: '' };
  let inside: string | undefined;

  function closeCell(): void {
    const text = inline.take() || textOf(cell, strings);
    if (text === '') return;
    // One cell past the limit is enough for the budget to report the rest.
    const column = Math.min(cell.column, MAX_COLUMNS);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    if (cell.type === 'd' || (cell.type === 'n' && cell.style.isDate)) {
      (row.dates ??= []).push(column);
    }
  }

  await archive.visit(part, {
    open(name, { r, t = 'n', s, ref, 'r:id': link }) {
      inside = name;
      inline.toggle(name, true);
      if (name === 'row') {
        row = { line: Math.trunc(Number(r)) || row.line + 1, cells: [] };
        cell.column = -1;
      } else if (name === 'c') {
        const column = parseAddress(r ?? '')?.column ?? cell.column + 1;
        cell = { column, type: t, style: styles[Number(s)] ?? PLAIN_NUMBER, value: '' };
      } else if (name === 'f') cell.formula = '';
      else if (name === 'mergeCell' && ref) merges.push(ref);
      else if (name === 'hyperlink' && ref && link) linked.push([ref, link]);
    },
    text(text) {
      if (inside === 'v') cell.value += text;
      else if (inside === 'f') cell.formula += text;
      else inline.add(text);
    },
    close(name) {
      inside = undefined;
      inline.toggle(name, false);
      if (name === 'c') closeCell();
      else if (name === 'row') budget.keep(rows, row);
    },
  });
  applyMerges(rows, merges);
  if (linked.length > 0) applyMailLinks(rows, linked, await readLinks(archive, part));
  return rows;
}
