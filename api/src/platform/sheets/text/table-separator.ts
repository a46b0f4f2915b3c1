import { RowBudget } from '../row-budget';
import type { SheetRow } from '../sheet';
import { bestOf, byFrequency, shareOf } from '../tally';
import { hasLetter } from '../writing-system';
import { delimitedRows } from './delimited';

/** Below this, the separator is punctuation in some lines of prose. */
const LEAST_SCORE = 0.3;

/** Neither "1.⇥text" nor "Label:⇥text" is a row of a table. */
const holdsTwoTexts = ({ cells }: SheetRow): boolean =>
  cells.filter((cell) => hasLetter(cell) && !cell.trimEnd().endsWith(':')).length > 1;

function scoreOf(sample: string, separator: string): number {
  const rows: SheetRow[] = [];
  const budget = new RowBudget(Infinity);
  for (const row of delimitedRows(sample, separator)) budget.keep(rows, row);
  const split = rows.filter(({ cells }) => cells.length > 1);
  if (!split.some(holdsTwoTexts)) return 0;

  const [width = 0] = byFrequency(split.map(({ cells }) => cells.length));
  const regularity = (1 + shareOf(split, ({ cells }) => cells.length === width)) / 2;
  const spaced = shareOf(split, ({ cells }) =>
    cells.slice(1).every((cell) => cell.startsWith(' ')),
  );
  // Nobody types a tab or a bar as punctuation.
  const trust = /[,;]/.test(separator) ? 1 - 0.55 * spaced : 1.5;
  return (trust * regularity * (width > 2 ? 1 : 0.7) * split.length) / rows.length;
}

/** The separator that makes a table of the text, if any does. */
export function tableSeparator(sample: string, separators: string[]): string | undefined {
  const best = bestOf(separators, (separator) => scoreOf(sample, separator));
  return best && scoreOf(sample, best) >= LEAST_SCORE ? best : undefined;
}
