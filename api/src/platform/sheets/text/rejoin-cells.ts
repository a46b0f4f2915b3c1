import { isBlank, MAX_COLUMNS, type SheetRow } from '../sheet';
import { byFrequency, shareOf } from '../tally';
import { hasHangul } from '../writing-system';
import { delimitedRows } from './delimited';

/** How a cell ends when the separator after it belongs to an HTML entity or a Markdown escape. */
const ESCAPES: Partial<Record<string, RegExp>> = {
  ';': /&(nbsp|amp|lt|gt|quot|apos|#\d+|#x[\da-f]+)$/i,
  '|': /\\$/,
};

function joinEscaped(row: SheetRow, separator: string): SheetRow {
  const cells: string[] = [];
  for (const [at, cell] of row.cells.entries()) {
    const continues = ESCAPES[separator]?.test(row.cells[at - 1] ?? '');
    cells.push(continues ? `${cells.pop()?.replace(/\\$/, '')}${separator}${cell}` : cell);
  }
  return { ...row, cells };
}

/** Excel, having opened a file with the wrong separator, saves a whole line as one quoted cell. */
function unwrap(row: SheetRow, separator: string): SheetRow {
  const [text = '', ...others] = row.cells;
  if (others.length > 0 || !text.replaceAll(`${separator} `, '').includes(separator)) return row;
  const [inner, more] = delimitedRows(text, separator);
  return inner && !more
    ? { ...inner, line: row.line, cells: inner.cells.slice(0, MAX_COLUMNS) }
    : row;
}

/** In a file that writes `a,b`, the comma of `a, b` is punctuation. */
function joinProse(cells: string[], separator: string): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    const continues = joined.length > 0 && /^ +\S/.test(cell);
    joined.push(continues ? `${joined.pop()}${separator}${cell}` : cell);
  }
  return joined;
}

const filledWidth = (cells: string[]): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1;

/** Two columns lined up by eye, with as many tabs as each row needed. */
function withoutPadding(rows: SheetRow[]): SheetRow[] {
  const filled = ({ cells }: SheetRow): string[] => cells.filter((cell) => !isBlank(cell));
  const isPadded = (row: SheetRow): boolean =>
    filled(row).length === 2 && filledWidth(row.cells) === row.cells.length;
  if (rows.some((row) => filled(row).length > 2) || shareOf(rows, isPadded) < 0.8) return rows;
  return rows.map((row) => (isPadded(row) ? { ...row, cells: filled(row) } : row));
}

/** Mends rows that a separator inside unquoted text made too wide. Quizlet never quotes. */
export function rejoinCells(source: SheetRow[], separator: string): SheetRow[] {
  const rows = source.map((row) => joinEscaped(unwrap(row, separator), separator));
  if (separator === '\t') return withoutPadding(rows);
  if (separator !== ',' && separator !== ';') return rows;
  const split = rows.filter(({ cells }) => cells.length > 1);
  const [width = 0] = byFrequency(
    split.map(({ cells }) => filledWidth(joinProse(cells, separator))),
  );
  if (width < 2) return rows;

  const mended = rows.map((row) => {
    const cells = row.cells.length > width ? joinProse(row.cells, separator) : row.cells;
    return cells.length > 1 ? { ...row, cells } : row;
  });
  const isWide = ({ cells }: SheetRow): boolean => filledWidth(cells) > 2;
  const hasWideHeader = mended.find(({ cells }) => cells.length > 1)?.cells.length !== 2;
  if (width > 2 || hasWideHeader || shareOf(mended, isWide) > 0.4) return mended;

  return mended.map((row) => {
    const [first = '', ...rest] = row.cells.slice(0, filledWidth(row.cells));
    const alike = rest.every(
      (cell) => !isBlank(cell) && hasHangul(cell) === hasHangul(rest[0] ?? ''),
    );
    return isWide(row) && alike
      ? { ...row, cells: [first, rest.join(separator)], oddity: 'cells_joined' }
      : row;
  });
}
