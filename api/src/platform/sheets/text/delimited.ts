import { unguardFormula } from '../formula-guard';
import { isBlank, type SheetRow } from '../sheet';
import { hasHangul } from '../writing-system';

interface Field {
  text: string;
  /** Where the separator or line break after it is. */
  end: number;
}

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** Two stray quotes on different lines make valid CSV, in which every line is still a whole row. */
function swallowsRows(text: string, rowStart: number, end: number, separator: string): boolean {
  // A program that quotes every cell leaves no stray quotes.
  if (text[rowStart] === '"' && (text[end] !== separator || text[end + 1] === '"')) return false;
  const [first = [], ...rest] = text
    .slice(rowStart, lineEnd(text, end))
    .split('\n')
    .filter((line) => !isBlank(line))
    .map((line) => line.split(separator).filter((cell, at) => at === 0 || !cell.startsWith(' ')));
  const shape = (cells: string[]): string => `${cells.length} ${hasHangul(cells[0] ?? '')}`;
  return first.length > 1 && rest.every((cells) => shape(cells) === shape(first));
}

function quotedField(
  text: string,
  start: number,
  rowStart: number,
  separator: string,
): Field | undefined {
  let open = start;
  while (text[open] === ' ') open += 1;
  if (text[open] !== '"') return undefined;

  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;

  let end = close + 1;
  while (text[end] === ' ') end += 1;
  if (end < text.length && text[end] !== '\n' && text[end] !== separator) return undefined;

  const inside = text.slice(open + 1, close);
  const mayHoldRows =
    inside.includes('\n') && inside.replaceAll(`${separator} `, '').includes(separator);
  if (mayHoldRows && swallowsRows(text, rowStart, end, separator)) return undefined;
  return { text: inside.replaceAll('""', '"'), end };
}

function bareField(text: string, start: number, separator: string): Field {
  let end = start;
  while (end < text.length && text[end] !== '\n' && text[end] !== separator) end += 1;
  return { text: text.slice(start, end), end };
}

/**
 * RFC 4180, except that a quote which does not close properly is ordinary text. csv-parse, even
 * with `relax_quotes`, either stops there or reads the following rows into that cell.
 */
export function* delimitedRows(text: string, separator: string): Generator<SheetRow> {
  let line = 1;
  for (let at = 0; at < text.length;) {
    const rowStart = at;
    const row: SheetRow = { line, cells: [] };
    do {
      const quoted = quotedField(text, at, rowStart, separator);
      const field = quoted ?? bareField(text, at, separator);
      if (quoted) line += field.text.split('\n').length - 1;
      else if (/^\s*"[^"]*$/.test(field.text)) row.oddity = 'stray_quote';
      row.cells.push(unguardFormula(field.text));
      at = field.end + 1;
    } while (text[at - 1] === separator);
    line += 1;
    yield row;
  }
}
