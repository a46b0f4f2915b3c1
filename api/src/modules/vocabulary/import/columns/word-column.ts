import type { Language } from '@hangil/shared/language/languages';
import { bestOf } from '../../../../platform/sheets/tally';
import { filledShare } from './kinship';
import type { Column } from './profile';

export interface LanguageHints {
  language?: Language;
  meaningLanguage?: Language;
}

/** Korean, then English, unless the header or the caller says that the list teaches another. */
function studyLanguage(candidates: Column[], meaningLanguage?: Language): Language | undefined {
  const others = candidates.filter(({ language }) => language !== meaningLanguage);
  const possible = others.length > 0 ? others : candidates;
  const unclaimed = possible.filter(({ label }) => label.kind !== 'meaning');
  const has = (columns: Column[], wanted: Language): Language | undefined =>
    columns.find(({ language }) => language === wanted)?.language;
  return (
    has(unclaimed, 'ko') ??
    possible.find(({ label }) => label.kind === 'word')?.language ??
    has(possible, 'ko') ??
    has(unclaimed, 'en') ??
    unclaimed[0]?.language
  );
}

export function pickWordColumn(candidates: Column[], hints: LanguageHints): Column | undefined {
  const filled = candidates.filter(({ content }) => content !== 'empty');
  const labelled = candidates.find(({ label }) => label.kind === 'word');
  if (labelled?.content === 'empty' && filled.length < 2) return labelled;

  const proper = filled.filter((column) => column.header || filledShare(column) > 0.5);
  const wanted = hints.language ?? studyLanguage(proper, hints.meaningLanguage);
  return bestOf(
    filled,
    (column) =>
      (column.language === wanted ? 8 : 0) +
      (column.label.kind === 'word' ? (column.label.exact ? 4 : 2) : 0) +
      (column.label.kind === 'meaning' ? -4 : column.label.language === wanted ? 3 : 0) +
      3 * filledShare(column) -
      // A word is shorter than its example, and usually stands before it.
      0.5 * Math.log(column.meanLength) -
      0.4 * filled.indexOf(column),
  );
}
