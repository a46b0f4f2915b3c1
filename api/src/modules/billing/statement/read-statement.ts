import {
  MAX_STATEMENT_ROWS,
  type StatementOptions,
  type StatementPreview,
} from '@hangil/shared/billing/statement';
import { AppError } from '../../../platform/app-error';
import { readSheets } from '../../../platform/sheets/read-sheets';
import { RowBudget, tooManyRows } from '../../../platform/sheets/row-budget';
import type { Sheet, SheetRow } from '../../../platform/sheets/sheet';
import { decodeText } from '../../../platform/sheets/text/decode-text';
import { delimitedRows } from '../../../platform/sheets/text/delimited';
import { withDirections } from './directions';
import { type Entry, readEntries } from './entries';
import { findTable, samplesOf } from './header';

export interface Statement extends Omit<StatementPreview, 'lines'> {
  incoming: Entry[];
}

/** A preamble and grouped digits mislead a count of separators, so the header picks among them. */
function everyCut(bytes: Buffer): Sheet[] {
  const text = decodeText(bytes)?.text ?? '';
  return ['\t', ';', ',', '|'].map((separator) => {
    const [rows, budget]: [SheetRow[], RowBudget] = [[], new RowBudget(Infinity)];
    for (const row of delimitedRows(text, separator)) budget.keep(rows, row);
    return { rows };
  });
}

/** Two exports pasted together list a transfer twice, with the same balance after it. */
function repeatsIn(entries: Entry[]): Set<Entry> {
  const seen = new Set<string>();
  return new Set(
    entries.filter(({ at, amount, balance, reference, note }) => {
      const key = JSON.stringify([at, amount, balance, reference, note]);
      return Boolean(balance && reference) && seen.size === seen.add(key).size;
    }),
  );
}

export async function readStatement({
  bytes: given,
  sheet,
  columns,
}: StatementOptions & { bytes: Uint8Array }): Promise<Statement> {
  const bytes = Buffer.from(given);
  const sheets = await readSheets(bytes, { maxRows: MAX_STATEMENT_ROWS, sheet, sentences: true });
  const isText = sheets.every(({ name }) => name === undefined);
  const tables = [...sheets, ...(isText ? everyCut(bytes) : [])]
    .filter(({ rows }) => rows.length > 0)
    .map(({ name, rows }) => ({ name, ...findTable(rows) }));
  // Of equally good readings of a text, the plain cut: it has joined no cells.
  const best = Math.max(...tables.map(({ score }) => score));
  const found = (isText && best > 0 ? tables.toReversed() : tables).find(
    ({ score }) => score === best,
  );
  if (!found) throw new AppError('statement_empty');

  const roles = found.roles.map((guess, at) => (columns ? (columns[at] ?? 'ignore') : guess));
  const missing = (['date', 'credit', 'note'] as const).filter(
    (role) => !roles.includes(role) && !(role === 'credit' && roles.includes('amount')),
  );
  const { entries, problems } = readEntries({
    ...found,
    roles,
    body: missing.length > 0 ? [] : found.body,
  });
  if (entries.length > MAX_STATEMENT_ROWS) throw tooManyRows(MAX_STATEMENT_ROWS);
  const incoming = withDirections(entries).filter(({ direction }) => direction !== 'out');
  const repeats = repeatsIn(incoming);
  for (const { line, reference } of repeats)
    problems.push({ line, kind: 'repeated', text: reference });

  return {
    sheets: sheets.flatMap(({ name }) => (name ? [{ name, used: name === found.name }] : [])),
    columns: roles.map((role, at) => ({
      role,
      header: (found.headers[at] ?? '').replace(/\s+/g, ' ').trim().slice(0, 100),
      samples: samplesOf(found.body, at)
        .slice(0, 3)
        .map((cell) => cell.slice(0, 100)),
    })),
    missing,
    incoming: incoming.filter((entry) => !repeats.has(entry)),
    outgoing: entries.length - incoming.length,
    problems: problems.toSorted((one, other) => one.line - other.line),
  };
}
