import { RowBudget } from '../row-budget';
import { isBlank, type Sheet, type SheetRow } from '../sheet';
import { bestOf, byFrequency, shareOf } from '../tally';
import { mixesScripts } from '../writing-system';
import { delimitedRows } from './delimited';
import { readDirectives } from './directives';
import { listRows, pairedRows } from './list-lines';
import { rejoinCells } from './rejoin-cells';
import { runOnRows } from './run-on-rows';
import { tableSeparator } from './table-separator';

/** In order of preference. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 20_000;
/** More spaces than any field may hold, which would make the search for separators quadratic. */
const PADDING = /(?<! ) {600} */g;
/** The score of a text in which about every second line is a well-formed row. */
const HALF_A_TABLE = 1.3;

function collect(rows: Iterable<SheetRow>, budget: RowBudget): SheetRow[] {
  const kept: SheetRow[] = [];
  for (const row of rows) budget.keep(kept, row);
  return kept;
}

function* linesOf(text: string): Generator<SheetRow> {
  let line = 0;
  for (const [content] of text.matchAll(/[^\n]*\n?/g)) {
    line += 1;
    yield { line, cells: [content.replace('\n', '')] };
  }
}

/** Without a separator, the text is a list. */
function cut(text: string, separator: string | undefined, budget: RowBudget): SheetRow[] {
  if (separator === undefined) return listRows(collect(linesOf(text), budget));
  return rejoinCells(collect(delimitedRows(text, separator), budget), separator);
}

const contentOf = ({ cells }: SheetRow): string[] =>
  cells.filter((cell, at) => !isBlank(cell) && (at > 0 || !/^\s*(\d+[.)]?|[•*-])\s*$/.test(cell)));

/** How much rows look like a table: cut at all, equally wide, and with one script to a cell. */
function tableScore(rows: SheetRow[], separator: string | undefined): number {
  const split = rows.filter((row) => contentOf(row).length > 1);
  const [width] = byFrequency(split.map(({ cells }) => cells.length));
  const holdsSeparator = (cell: string): boolean =>
    SEPARATORS.some(
      (other) =>
        other !== separator &&
        cell
          .split(other)
          .slice(1)
          .some((rest) => !rest.startsWith(' ')),
    );
  const quality =
    1 +
    0.5 * shareOf(split, ({ cells }) => cells.length === width) +
    shareOf(split, (row) => !contentOf(row).slice(0, 2).some(mixesScripts)) -
    0.4 * shareOf(split, ({ cells }) => cells.some(holdsSeparator)) -
    (separator === ',' || separator === ';' ? 0.3 : 0) *
      shareOf(split, ({ cells }) => cells[1]?.startsWith(' ') === true);
  // Nobody types a tab as punctuation, while a list's marks are all punctuation too.
  const trust = separator === '\t' ? 1.5 : separator === undefined ? 0.92 : 1;
  return (trust * quality * split.length) / Math.max(1, rows.length);
}

/** A short table of many columns would otherwise pass for cards that run on in one line. */
function isRegular(sample: string, separator: string): boolean {
  const rows = collect(delimitedRows(sample, separator), new RowBudget(Infinity));
  const [width = 0, ...others] = rows.map(({ cells }) => cells.length);
  return width > 1 && others.length > 0 && others.every((other) => other === width);
}

function guessRows(text: string, budget: RowBudget): SheetRow[] {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const betweenQuotes = /^"[^"\n]*"([,;\t])"/.exec(sample)?.[1];
  if (betweenQuotes) return cut(text, betweenQuotes, budget);
  const runOn = !SEPARATORS.some((mark) => isRegular(sample, mark)) && runOnRows(text);
  if (runOn) return collect(runOn, budget);

  const trials = [...SEPARATORS, undefined].map((separator) => ({
    separator,
    score: tableScore(cut(sample, separator, new RowBudget(Infinity)), separator),
  }));
  const { separator, score = 0 } = bestOf(trials, (trial) => trial.score) ?? {};
  const paired = score < HALF_A_TABLE && pairedRows(collect(linesOf(text), budget.times(2)));
  if (paired) return collect(paired, budget);
  // With nothing cut anywhere, only the trailing separators of a one-column file are left to drop.
  const chosen = score > 0 ? separator : SEPARATORS.find((mark) => sample.includes(`${mark}\n`));
  return cut(text, chosen, budget);
}

/** Sentences are full of a list's marks, so only a table's separator may cut them. */
function sentenceRows(text: string, budget: RowBudget): SheetRow[] {
  const separator = tableSeparator(text.trimStart().slice(0, SAMPLE_LENGTH), SEPARATORS);
  return separator ? cut(text, separator, budget) : collect(linesOf(text), budget);
}

/** Cuts text into rows and cells, by the separator that it declares or else by the likeliest. */
export function splitText(text: string, budget: RowBudget, sentences = false): Sheet {
  const { body, separator, labels } = readDirectives(text.replace(PADDING, ' '));
  const guess = sentences ? sentenceRows : guessRows;
  return { rows: separator ? cut(body, separator, budget) : guess(body, budget), labels };
}

/** A list pasted into one column, or a CSV file that Excel opened with the wrong separator. */
export function splitSingleColumn(sheet: Sheet, sentences = false): Sheet {
  const filled = sheet.rows.map(({ cells }) => cells.filter((cell) => !isBlank(cell)));
  if (filled.length === 0 || filled.some((cells) => cells.length > 1)) return sheet;
  const text = filled.map(([cell = '']) => cell.replaceAll('\n', ' ')).join('\n');
  const { rows } = splitText(text, new RowBudget(Infinity), sentences);
  if (shareOf(rows, (row) => contentOf(row).length > 1) <= 0.5) return sheet;
  const lineOf = ({ line }: SheetRow): number => sheet.rows[line - 1]?.line ?? line;
  return { ...sheet, rows: rows.map((row) => ({ ...row, line: lineOf(row) })) };
}
