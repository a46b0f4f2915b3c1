import { excerpt, type Remark } from './remarks';
import type { SheetRow } from './sheet';

// What the importers of words and of grammar both say of a table's layout.

interface Table {
  sheet?: string;
  header: string[];
  headerLine?: number;
  preamble: SheetRow[];
  rows: SheetRow[];
}

type Notice<Code extends string> = Omit<Remark<Code>, 'field'>;

export const rowText = ({ cells }: Pick<SheetRow, 'cells'>): string =>
  excerpt(cells.filter(Boolean).join(' | '));

export const widthOf = ({ header, rows }: Pick<Table, 'header' | 'rows'>): number =>
  rows.reduce(
    (widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1),
    header.findLastIndex(Boolean) + 1,
  );

export function skippedTable({ sheet, preamble, rows }: Table): Notice<'skipped_table'>[] {
  const all = [...preamble, ...rows];
  const [first] = all;
  if (!first) return [];
  const values = { text: rowText(first), count: all.length };
  return [{ line: first.line, sheet, code: 'skipped_table', values }];
}

export const repeatedHeader = ({ sheet, header, headerLine }: Table): Notice<'repeated_header'>[] =>
  headerLine
    ? [
        {
          line: headerLine,
          sheet,
          code: 'repeated_header',
          values: { text: rowText({ cells: header }) },
        },
      ]
    : [];

/** Those that hold something. `roles` has one for each column. */
export function ignoredColumns(
  { sheet, header, headerLine, rows }: Table,
  roles: readonly string[],
): Notice<'ignored_column'>[] {
  return roles.flatMap((role, at) => {
    const [name, first] = [header[at], role === 'ignore' && rows.find(({ cells }) => cells[at])];
    if (!first) return [];
    const values = { column: at + 1, text: excerpt(name || (first.cells[at] ?? '')) };
    return { line: (name && headerLine) || first.line, sheet, code: 'ignored_column', values };
  });
}
