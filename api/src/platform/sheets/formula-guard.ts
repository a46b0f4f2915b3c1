// Apostrophes count too, or text that starts with a guard of its own would lose it.
const FORMULA_START = /^'*[=+\-@\t\r]/;

/** Keeps a spreadsheet from running a CSV cell. */
export const guardFormula = (cell: string): string =>
  FORMULA_START.test(cell) ? `'${cell}` : cell;

/** Undoes our guard, and the `="007"` that other programs use. */
export function unguardFormula(cell: string): string {
  if (cell.startsWith("'") && FORMULA_START.test(cell)) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}
