/** From the first place up to, and without, the second. */
type Span = [from: number, to: number];

export interface Hunk {
  before: Span;
  after: Span;
}

/** Beyond this many comparisons, all between the first and the last difference counts as one. */
const MOST_PAIRS = 250_000;

/** The runs in which two lists differ, leaving the longest sequence that they share. */
export function hunksOf(before: readonly string[], after: readonly string[]): Hunk[] {
  let [start, rows, columns] = [0, before.length, after.length];
  while (start < rows && start < columns && before[start] === after[start]) start += 1;
  while (rows > start && columns > start && before[rows - 1] === after[columns - 1])
    [rows, columns] = [rows - 1, columns - 1];
  if ((rows - start) * (columns - start) > MOST_PAIRS)
    return [{ before: [start, rows], after: [start, columns] }];

  const width = columns - start + 1;
  const lengths = new Uint32Array((rows - start + 1) * width);
  const cell = (row: number, column: number): number => (row - start) * width + column - start;
  const shared = (row: number, column: number): number => lengths[cell(row, column)] ?? 0;
  for (let row = rows - 1; row >= start; row -= 1)
    for (let column = columns - 1; column >= start; column -= 1)
      lengths[cell(row, column)] =
        before[row] === after[column]
          ? shared(row + 1, column + 1) + 1
          : Math.max(shared(row + 1, column), shared(row, column + 1));

  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  for (let [row, column] = [start, start]; row < rows || column < columns;) {
    if (row < rows && column < columns && before[row] === after[column]) {
      [row, column, open] = [row + 1, column + 1, undefined];
      continue;
    }
    if (!open) hunks.push((open = { before: [row, row], after: [column, column] }));
    if (column === columns || (row < rows && shared(row + 1, column) >= shared(row, column + 1)))
      open.before[1] = row += 1;
    else open.after[1] = column += 1;
  }
  return hunks;
}
