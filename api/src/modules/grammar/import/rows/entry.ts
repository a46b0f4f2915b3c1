import type { GrammarColumn } from '@hangil/shared/grammar/import';
import type { Point } from '@hangil/shared/grammar/schemas';
import { type ByLanguage, LANGUAGES } from '@hangil/shared/language/languages';
import type { Place } from '../../../../platform/sheets/remarks';
import type { Column } from '../columns/guess-columns';
import type { Notify } from '../remarks';
import {
  addAccepted,
  addTranslations,
  type Example,
  type Languages,
  readExamples,
} from './examples';

export type Written = Omit<Point, 'id' | 'groupId'>;

/** A point as a file gives it. What the file does not say is empty. */
export interface Entry extends Place, Written {
  lesson?: string;
  /** Its table has no column for the explanation, so the usage has to serve as one. */
  explainedByUsage?: boolean;
}

export const NOTHING_WRITTEN: Written = {
  title: '',
  pattern: '',
  content: '',
  usage: '',
  translations: { content: {}, usage: {} },
  examples: [],
};

/** Excel takes -고 for a formula, so people and programs put something before it. */
export const mendPattern = (cell: string): string =>
  cell
    .replace(/^(?:['’‘`]|=)+(?=[-+~=–(])/, '')
    .replace(/^=(?=\S)/, '')
    .replace(/^\d{1,3}[.)] (?=\S)/, '')
    .replace(/\s*\n/g, ' ');

/** A merged cell comes again on each of its rows, and is added once. */
const extended = (text: string | undefined, more: string): string =>
  !text || !more ? text || more : `\n${text}\n`.includes(`\n${more}\n`) ? text : `${text}\n${more}`;

const indexesOf = (columns: Column[], wanted: GrammarColumn): number[] =>
  columns.flatMap(({ role }, at) => (role === wanted ? at : []));

/** The example column that a column of translations or answers goes with. */
function ownerOf(at: number, role: GrammarColumn, columns: Column[]): number | undefined {
  const [examples, alike] = [indexesOf(columns, 'example'), indexesOf(columns, role)];
  const numberOf = (index: number): string | undefined => columns[index]?.header.match(/\d+/)?.[0];
  return (
    examples.find((index) => numberOf(at) && numberOf(index) === numberOf(at)) ??
    (alike.length === examples.length ? examples[alike.indexOf(at)] : undefined) ??
    examples.findLast((index) => index < at) ??
    examples[0]
  );
}

/** Adds what a row says to its point, whether it is the point's first row or a later one. */
export function addRow(
  entry: Entry,
  cells: string[],
  columns: Column[],
  languages: Languages,
  notify: Notify,
): void {
  const filled = (role: GrammarColumn): [number, string][] =>
    indexesOf(columns, role).flatMap((at): [number, string][] =>
      cells[at] ? [[at, cells[at]]] : [],
    );
  const withCells = (text: string | undefined, role: GrammarColumn): string =>
    filled(role).reduce((all, [, cell]) => extended(all, cell), text ?? '');

  entry.explainedByUsage = !columns.some(({ role }) => role.startsWith('content'));
  entry.pattern ||= mendPattern(withCells('', 'pattern'));
  for (const field of ['content', 'usage'] as const) {
    entry[field] = withCells(entry[field], field);
    const texts: ByLanguage = entry.translations[field];
    for (const language of LANGUAGES) {
      const text = withCells(texts[language], `${field}.${language}`);
      if (text) texts[language] = text;
    }
  }

  const above = entry.examples.slice(-1);
  const byColumn = new Map(
    filled('example').map(([at, cell]) => [at, readExamples(cell, languages, notify, above[0])]),
  );
  const beside = (at: number, role: GrammarColumn): Example[] =>
    byColumn.size === 0 ? above : (byColumn.get(ownerOf(at, role, columns) ?? -1) ?? []);
  for (const language of LANGUAGES) {
    const role = `exampleTranslation.${language}` as const;
    for (const [at, cell] of filled(role))
      addTranslations(beside(at, role), cell, language, notify);
  }
  for (const [at, cell] of filled('accepted')) addAccepted(beside(at, 'accepted'), cell, notify);

  for (const example of [...byColumn.values()].flat()) {
    if (entry.examples.some(({ text }) => text === example.text))
      notify('repeated_example', example.text);
    else entry.examples.push(example);
  }
}
