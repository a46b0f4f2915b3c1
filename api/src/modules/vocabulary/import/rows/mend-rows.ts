import { shareOf } from '../../../../platform/sheets/tally';
import { splitListLine } from '../../../../platform/sheets/text/list-lines';
import { hasHangul, mixesScripts } from '../../../../platform/sheets/writing-system';
import type { Row } from '../columns/tables';
import { isNote, lessonHeading } from './asides';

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
