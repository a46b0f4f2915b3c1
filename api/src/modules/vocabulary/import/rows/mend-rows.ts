import { isNote } from '../../../../platform/sheets/asides';
import { shareOf } from '../../../../platform/sheets/tally';
import { splitListLine } from '../../../../platform/sheets/text/list-lines';
import { hasHangul, mixesScripts } from '../../../../platform/sheets/writing-system';
import type { Row } from '../columns/tables';
import { lessonHeading } from './asides';

/** What is left of a list's "1. 학교:" when a tab or a cell border follows it. */
const LIST_PUNCTUATION = [/^(\d+[.)] ?(?!\d)|[•*-] )(?=\S)/, /(?<=\S) ?[:=]$/];

/** Takes off the numbers and colons that most words of a column have, and so none owns. */
export function withoutListPunctuation(rows: Row[], wordAt: number): Row[] {
  const words = rows.flatMap(({ cells }) => cells[wordAt] || []);
  const usual = LIST_PUNCTUATION.filter((mark) => shareOf(words, (word) => mark.test(word)) > 0.6);
  if (usual.length === 0) return rows;
  const strip = (text: string): string =>
    usual.reduce((rest, mark) => rest.replace(mark, ''), text);
  return rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, at) => (at === wordAt ? strip(cell) : cell)),
  }));
}

/** Quizlet writes the line breaks of a definition as they are, with no quotes around it. */
export function joinContinuations(rows: Row[]): Row[] {
  const joined: Row[] = [];
  for (const [at, row] of rows.entries()) {
    const [text = ''] = row.cells;
    const above = joined.at(-1);
    const isRest =
      row.cells.length === 1 && /^[\p{Ll}(]/u.test(text) && !hasHangul(text) && !isNote(text);
    const follows = rows[at - 1]?.line === row.line - 1 && above?.cells.length === 2;
    if (isRest && follows && above.cells.some(hasHangul) && !lessonHeading([text])) {
      const cells = above.cells.with(1, `${above.cells[1]}\n${text}`.trim());
      joined[joined.length - 1] = { ...above, cells, continued: true };
    } else joined.push(row);
  }
  return joined;
}

const KOREAN_THEN_COMMA = /^([^\p{Ll},;]+)[,;] ?(\P{Script=Hangul}+)$/u;

/** A line typed as "학교 - trường học" among rows that something else divides. */
export function splitLoneCell(row: Row, wordAt: number, meaningAt: number): Row {
  const [text = '', ...others] = row.cells.filter(Boolean);
  if (others.length > 0 || row.spanning || !mixesScripts(text)) return row;
  if (isNote(text) || lessonHeading([text])) return row;
  const [left = '', right] = KOREAN_THEN_COMMA.exec(text)?.slice(1) ?? splitListLine(text);
  if (!right || hasHangul(left) === hasHangul(right)) return row;

  const cells = Array.from({ length: Math.max(wordAt, meaningAt) + 1 }, () => '');
  [cells[wordAt], cells[meaningAt]] = hasHangul(left) ? [left, right] : [right, left];
  return { ...row, cells };
}

/** Beside another table, the other half of a row says nothing about this one. */
export function withinColumns(row: Row, columns: number[]): Row {
  if (row.cells.filter(Boolean).length < 2) return row;
  return { ...row, cells: row.cells.map((cell, at) => (columns.includes(at) ? cell : '')) };
}
