import type { Language } from '@hangil/shared/language/languages';
import type { WordColumn } from '@hangil/shared/vocabulary/import';
import { exportedColumns } from './exported';
import { hanjaRole } from './hanja-columns';
import { filledShare, isExampleOf, isPronunciationOf } from './kinship';
import type { Column } from './profile';
import { isNamedSide, type Roles, settleSideColumns } from './side-columns';
import { type LanguageHints, pickWordColumn } from './word-column';

/** A printed list sets two tables side by side, the second a copy of the first in its columns. */
function repeatsTable(word: Column, other: Column, columns: Column[]): boolean {
  if (other.index < word.index + 2 || other.language !== word.language) return false;
  if (word.header || other.header) return other.header === word.header;
  const alike = (step: number): boolean => {
    const [mine, theirs] = [columns[word.index + step], columns[other.index + step]];
    return (
      theirs?.content === 'text' && mine?.content === 'text' && mine.language === theirs.language
    );
  };
  const derived = isExampleOf(word, other) || isPronunciationOf(word, other);
  return !derived && other.meanLength < 2 * word.meanLength && (alike(1) || alike(-1));
}

function assignNamed(open: Column[], word: Column, roles: Roles): void {
  for (const { index, label, language } of open.filter(isNamedSide)) {
    const taken = roles.includes(`meaning.${language}`);
    if (label.kind === 'meaning' || (!taken && language !== word.language)) {
      const translates = taken && roles[index - 1] === 'example';
      roles[index] = `${translates ? 'exampleTranslation' : 'meaning'}.${language}`;
    } else if (taken && roles.slice(0, index).includes('example')) {
      roles[index] = `exampleTranslation.${language}`;
    }
  }
}

function roleOfUnnamed(column: Column, word: Column, open: Column[], roles: Roles): WordColumn {
  const { index, language } = column;
  const hasMeaning = roles.some((role) => role?.startsWith('meaning'));
  const later = open.filter((other) => other.index > index && !roles[other.index]);
  const foreign = later.filter((other) => other.language !== word.language);
  if (!hasMeaning && foreign.length === 0 && (language !== word.language || later.length === 0)) {
    return `meaning.${language}`;
  }
  // An unknown header means something that has no field here.
  if (column.header && (hasMeaning || language === word.language)) return 'ignore';
  // Loanwords such as "cà phê" sound like their word too, so the only Vietnamese is the meaning.
  const onlyVietnamese =
    language === 'vi' && !hasMeaning && !later.some((other) => other.language === 'vi');
  if (!onlyVietnamese && !roles.includes('pronunciation') && isPronunciationOf(word, column))
    return 'pronunciation';
  if (language === word.language) {
    if (!hasMeaning && foreign.length === 0) return `meaning.${language}`;
    return !roles.includes('example') && isExampleOf(word, column) ? 'example' : 'ignore';
  }
  if (roles.includes(`meaning.${language}`)) {
    return roles[index - 1] === 'example' ? `exampleTranslation.${language}` : 'ignore';
  }
  return filledShare(column) >= 0.5 && column.content === 'text' ? `meaning.${language}` : 'ignore';
}

/** The caller's word on the meanings' language applies to the first, unless another has it. */
function imposeMeaningLanguage(roles: Roles, columns: Column[], language: Language): void {
  const meanings = columns.filter(({ index }) => roles[index]?.startsWith('meaning'));
  const column = meanings.find(({ label }) => !label.language) ?? meanings[0];
  if (!column || roles.includes(`meaning.${language}`)) return;
  if (column.label.language && meanings.length > 1) return;
  for (const [index, role] of roles.entries()) {
    if (role === `meaning.${column.language}`) roles[index] = `meaning.${language}`;
  }
}

/** What each column holds: by its header where that is clear, and else by its cells. */
export function guessColumns(columns: Column[], hints: LanguageHints): WordColumn[] {
  const exported = exportedColumns(columns.map(({ header }) => header));
  if (exported) {
    return columns.map((column) => {
      const added = column.label.kind === 'lesson' ? 'lesson' : hanjaRole(column);
      const isNew = added && !exported.some((known) => known?.role === added);
      return exported[column.index]?.role ?? (isNew ? added : 'ignore');
    });
  }

  const roles = settleSideColumns(columns);
  const unsettled = (): Column[] => columns.filter(({ index }) => !roles[index]);
  const word = pickWordColumn(unsettled(), hints);
  if (!word) return roles.map((role) => role ?? 'ignore');
  roles[word.index] = 'word';

  const copy = unsettled().find((other) => repeatsTable(word, other, columns));
  const period = copy ? copy.index - word.index : columns.length;
  const start = unsettled().find(({ index }) => index < word.index)?.index ?? word.index;
  const open = unsettled().filter(({ index }) => index < start + period);

  assignNamed(open, word, roles);
  for (const column of open) roles[column.index] ??= roleOfUnnamed(column, word, open, roles);
  for (const { index, language } of columns) {
    if (
      roles[index] === 'example' &&
      language !== word.language &&
      roles.indexOf('example') < index
    ) {
      roles[index] = `exampleTranslation.${language}`;
    }
  }
  if (hints.meaningLanguage) imposeMeaningLanguage(roles, columns, hints.meaningLanguage);
  for (let index = start + period; index < columns.length; index += 1) {
    roles[index] = roles[index - period];
  }
  return roles.map((role) => role ?? 'ignore');
}
