// Apostrophes count too, or text that starts with a guard of its own would lose it.
const FORMULA_START = /^'*[=+\-@\t\r]/;
// Where Excel expects semicolons it ignores the quotes of later cells, and starts a cell here too.
const INNER_START = /(?<=[;\n])(?='*[=+\-@])/g;
const INNER_GUARD = /(?<=[;\n])'(?='*[=+\-@])/g;

/** Keeps a spreadsheet from running a CSV cell. */
export const guardFormula = (cell: string): string =>
  (FORMULA_START.test(cell) ? `'${cell}` : cell).replace(INNER_START, "'");

/** Undoes our guard, and the `="007"` that other programs use. */
export function unguardFormula(guarded: string): string {
  const cell = guarded.replace(INNER_GUARD, '');
  if (cell.startsWith("'") && FORMULA_START.test(cell)) return cell.slice(1);
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell;
}
