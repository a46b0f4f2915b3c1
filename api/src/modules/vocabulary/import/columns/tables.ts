import { plainText } from '../../../../platform/sheets/plain-text';
import type { Sheet, SheetRow } from '../../../../platform/sheets/sheet';
import { hasHangul, hasLetter } from '../../../../platform/sheets/writing-system';
import { isWordId } from './exported';
import { type Label, readLabel } from './label';

/** A row whose `cells` are plain text. */
export interface Row extends SheetRow {
  verbatim: string[];
  /** The table's own header again, as at the top of each printed page. */
  repeatsHeader?: true;
  /** The lines below it were added to its meaning. */
  continued?: true;
}

/** The rows under one header, or those that have none. */
export interface Table {
  sheet?: string;
  /** Empty texts where the file has no header. */
  header: string[];
  headerLine?: number;
  /** Titles and the like above the header. */
  preamble: Row[];
  rows: Row[];
}

const sense = ({ kind, language }: Label): string => `${kind ?? ''}.${language ?? ''}`;
const distinct = (labels: Label[]): number => new Set(labels.map(sense)).size;

function namesBothSides(labels: Label[]): boolean {
  const sides = labels.filter(({ kind }) => !kind || /^(word|meaning|front|back)$/.test(kind));
  return distinct(sides) >= 2;
}

/** `expected` where a header is likely anyway: before any data, or right under another header. */
function isHeader({ cells }: Row, expected: boolean): boolean {
  if (cells.some(isWordId)) return false;
  const labels = cells
    .filter(hasLetter)
    .map((text) => ({ ...readLabel(text), korean: hasHangul(text), text }));
  const exact = labels.filter((label) => label.exact);
  // "단어 1, nghĩa 1" is a sample row, though "Từ, Nghĩa 1, Nghĩa 2" is a header.
  if (/\d/.test(exact[0]?.text ?? '')) return false;
  // "단어, từ vựng" is a word with its meaning, though both could head a column.
  const translated = exact.some((a) =>
    exact.some((b) => sense(a) === sense(b) && a.korean !== b.korean),
  );
  if (translated && distinct(exact) < 3) return false;
  // A translator's saved phrases name the two languages in every row.
  const others = new Set(labels.filter((label) => !label.exact).map(({ korean }) => korean));
  if (others.size === 2 && exact.every(({ kind }) => !kind)) return false;
  if (!expected) return namesBothSides(exact) && exact.length >= labels.length / 2;
  if (namesBothSides(exact) || distinct(exact) >= 3) return true;
  if (distinct(exact) === 2 && exact.length > labels.length / 2) {
    return !cells.some((cell) => cell.endsWith(':'));
  }
  const loose = labels.filter(({ kind, language }) => kind ?? language);
  const oneScript = new Set(labels.map(({ korean }) => korean)).size === 1;
  const hasKind = exact.some(({ kind }) => kind === 'word' || kind === 'meaning');
  return hasKind && oneScript && namesBothSides(loose) && !cells[0]?.endsWith(':');
}

const looksLikeData = ({ cells }: Row): boolean =>
  cells.filter(hasLetter).length > 1 && !cells.some((cell) => cell.endsWith(':'));

const looksLikeWord = (row: Row): boolean =>
  looksLikeData(row) &&
  row.cells.some(hasHangul) &&
  row.cells.some((cell) => hasLetter(cell) && !hasHangul(cell));

/** The lower row of a two-row header, such as "Việt | Anh" under a merged "Nghĩa". */
function extendHeader(header: string[], lower: string[]): string[] {
  return Array.from({ length: Math.max(header.length, lower.length) }, (_, column) => {
    const above = header.slice(0, column + 1).findLast((text, at) => text || at === column - 3);
    const own = lower[column] ?? '';
    return [...new Set([own ? above : header[column], own])].filter(Boolean).join(' ');
  });
}

const signature = (cells: string[]): string => cells.join('\t').trimEnd().toLowerCase();

/** Cuts a sheet at each new header, since one sheet may stack lists whose columns differ. */
export function findTables(sheet: Sheet): Table[] {
  let table: Table = { sheet: sheet.name, header: sheet.labels ?? [], preamble: [], rows: [] };
  const tables = [table];
  let headerRows: string[] = [];
  let dataRows = 0;

  for (const source of sheet.rows) {
    const cells = source.cells.map(plainText);
    const row = { ...source, cells, verbatim: source.cells };
    const underHeader = table.headerLine === row.line - 1 && table.rows.length === 0;
    const atTop = table.headerLine === undefined && dataRows < 8;

    if (headerRows.includes(signature(cells))) {
      table.rows.push({ ...row, repeatsHeader: true });
    } else if (!isHeader(row, atTop || underHeader)) {
      table.rows.push(row);
      if (looksLikeData(row)) dataRows += 1;
    } else if (underHeader) {
      table.header = extendHeader(table.header, cells);
      headerRows.push(signature(cells));
    } else {
      // Words above a header are a list of their own; anything else there is its title.
      const isTitle = atTop && table.rows.filter(looksLikeWord).length < 2;
      const preamble = isTitle ? (tables.pop()?.rows ?? []) : [];
      table = { sheet: sheet.name, header: cells, headerLine: row.line, preamble, rows: [] };
      tables.push(table);
      headerRows = [signature(cells)];
    }
  }
  return tables;
}
