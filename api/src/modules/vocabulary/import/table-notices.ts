import { ignoredColumns, repeatedHeader, rowText } from '../../../platform/sheets/table-notices';
import type { MappedTable } from './choose-tables';
import type { Notice } from './remarks';

/** What stands above a table, and the columns that it leaves unread. */
export function tableNotices({ table, roles }: MappedTable, follows: boolean): Notice[] {
  const above = table.preamble.map((row): Notice => ({
    line: row.line,
    sheet: table.sheet,
    code: 'not_a_word',
    values: { text: rowText(row) },
  }));
  return [...above, ...(follows ? repeatedHeader(table) : []), ...ignoredColumns(table, roles)];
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
