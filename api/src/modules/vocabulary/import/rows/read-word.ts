import { excerpt } from '../../../../platform/sheets/remarks';
import { isWordId } from '../columns/exported';
import type { Row, Table } from '../columns/tables';
import type { Finding, NoticeCode } from '../remarks';
import { type EntryReading, readEntry } from './entry';
import { type Block, fieldsOf, isMeaning } from './layout';

/** The id that our own export gave the row, if it has one. */
export function exportedId(row: Row, block: Block): string | undefined {
  const text = row.cells[block.find(({ role }) => role === 'id')?.index ?? -1];
  return text && isWordId(text) ? text : undefined;
}

function doubtsAbout(row: Row, table: Table, block: Block): NoticeCode[] {
  const isDate = block.some(
    ({ role, index }) => (role === 'word' || isMeaning(role)) && row.dates?.includes(index),
  );
  // In a text file, a cell too many means that an unquoted separator has shifted the others.
  const overflows =
    !table.sheet &&
    table.headerLine !== undefined &&
    row.cells.slice(table.header.length).some(Boolean);
  const lineCounts = block
    .filter(({ role }) => role === 'word' || isMeaning(role))
    .map(({ index }) => row.cells[index]?.split('\n').length ?? 1);
  const stacked = lineCounts.every((count) => count > 1 && count === lineCounts[0]);
  const doubts = [
    isDate && 'date_cell',
    overflows && 'extra_cells',
    stacked && 'several_lines',
    row.continued && 'line_joined',
    row.oddity,
  ] as const;
  return doubts.flatMap((code) => code || []);
}

/** Reads a row that is meant as a word. A `swapped` one has the meaning in the word's place. */
export function readWord(
  row: Row,
  table: Table,
  block: Block,
  kind: 'word' | 'swapped' | 'no_hangul',
): EntryReading {
  const exported = exportedId(row, block) !== undefined;
  const fields = fieldsOf(block, exported ? row.verbatim : row.cells);
  const meaning = block.find(({ role }) => isMeaning(role) && fields[role])?.role;
  if (kind === 'swapped' && meaning)
    [fields.word, fields[meaning]] = [fields[meaning], fields.word];

  const read = readEntry(fields, exported);
  if ('problem' in read) return read;
  const doubts = doubtsAbout(row, table, block).concat(kind === 'word' ? [] : [kind]);
  const values = { word: excerpt(read.stated.word) };
  const notices = doubts.map((code): Finding<NoticeCode> => ({ code, values }));
  return { ...read, notices: [...read.notices, ...notices] };
}
