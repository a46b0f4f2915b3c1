import { excerpt } from '../../../platform/sheets/remarks';
import type { MappedTable } from './choose-tables';
import type { Table } from './columns/tables';
import type { Notice } from './remarks';
import { rowText } from './rows/read-table';

export function skippedTableNotices({ sheet, preamble, rows }: Table): Notice[] {
  const all = [...preamble, ...rows];
  const [first] = all;
  if (!first) return [];
  const values = { text: rowText(first), count: all.length };
  return [{ line: first.line, sheet, code: 'skipped_table', values }];
}

/** What stands above a table, and the columns that it leaves unread. */
export function tableNotices({ table, columns, roles }: MappedTable, follows: boolean): Notice[] {
  const { sheet, header, headerLine, preamble, rows } = table;
  const notices = preamble.map((row): Notice => ({
    line: row.line,
    sheet,
    code: 'not_a_word',
    values: { text: rowText(row) },
  }));
  if (follows && headerLine) {
    const values = { text: rowText({ cells: header }) };
    notices.push({ line: headerLine, sheet, code: 'repeated_header', values });
  }
  for (const { index, header: name } of columns) {
    const first = roles[index] === 'ignore' && rows.find(({ cells }) => cells[index]);
    if (!first) continue;
    const values = { column: index + 1, text: excerpt(name || (first.cells[index] ?? '')) };
    notices.push({
      line: (name && headerLine) || first.line,
      sheet,
      code: 'ignored_column',
      values,
    });
  }
  return notices;
}

/** A label or a column that recurs is worth one mention. */
export function withoutRepeats(notices: Notice[]): Notice[] {
  const seen = new Set<string>();
  return notices.filter(({ code, sheet, values }) => {
    if (code !== 'unknown_part_of_speech' && code !== 'ignored_column') return true;
    const key = JSON.stringify([code, sheet, values]);
    return !seen.has(key) && seen.add(key);
  });
}
