import type { Language } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import type { WordColumn } from '@hangil/shared/vocabulary/import';
import { AppError } from '../../../platform/app-error';
import { bestOf } from '../../../platform/sheets/tally';
import { guessColumns } from './columns/guess-columns';
import { type Column, profileColumns } from './columns/profile';
import type { Table } from './columns/tables';
import type { LanguageHints } from './columns/word-column';
import { isMeaning } from './rows/layout';

export interface MappedTable {
  table: Table;
  columns: Column[];
  roles: WordColumn[];
}

/** Whole names, since "길 안내" and "Hướng dẫn du lịch" are lessons. */
const ASIDE_SHEET =
  /^(huong dan( (su dung|nhap|dien|cach|import).*)?|hdsd|cach dung|muc luc|(trang )?bia|ghi chu|luu y|vi du|(bang )?diem|danh sach (lop|hoc vien)|instructions?\b.*|read ?me|(user )?guide|how to (use|fill|import).*|help|cover|contents|notes|examples?|((사용|작성|입력) ?)?(안내|설명|방법)(문|서| ?사항)?|사용법|목차|표지|예시|성적)$/;

const isAsideSheet = (name = ''): boolean =>
  ASIDE_SHEET.test(searchKey(name.replace(/\P{L}+/gu, ' ')));

export const wordLanguage = ({ columns, roles }: MappedTable): Language | undefined =>
  columns[roles.indexOf('word')]?.language;

/** How sure it is that a table lists words, from 0 for not at all. */
function credibility(mapped: MappedTable): number {
  const { table, columns, roles } = mapped;
  const word = columns[roles.indexOf('word')];
  if (!word || table.rows.length === 0) return 0;
  const meanings = columns.filter(({ index }) => isMeaning(roles[index] ?? ''));
  const translated = meanings.some(({ language }) => language !== word.language);
  if (isAsideSheet(table.sheet) || (!translated && !word.header)) return 1;
  return word.language === 'ko' ? 3 : 2;
}

function withRoles(mapped: MappedTable, chosen: WordColumn[]): MappedTable {
  const roles = mapped.columns.map(({ index }) => chosen[index] ?? 'ignore');
  return { ...mapped, roles };
}

/**
 * Which tables make up the word list. The main one is what the preview shows; it is picked before
 * the teacher's `chosen` roles apply, so that it stays the same while they are changed.
 */
export function chooseTables(
  tables: Table[],
  hints: LanguageHints,
  chosen: WordColumn[] | undefined,
): { main: MappedTable; used: MappedTable[]; skipped: Table[] } {
  const all = tables.map((table) => {
    const columns = profileColumns(table);
    return { table, columns, roles: guessColumns(columns, hints) };
  });
  const main = bestOf(all, (mapped) => credibility(mapped) - 1 / (2 + mapped.table.rows.length));
  if (!main || (!chosen && credibility(main) === 0)) throw new AppError('no_words_found');

  const belongs = (mapped: MappedTable): boolean =>
    mapped === main ||
    (credibility(mapped) >= Math.min(2, credibility(main)) &&
      wordLanguage(mapped) === wordLanguage(main));
  const looksLikeMain = ({ roles }: MappedTable): boolean =>
    roles.every((role, index) => role === (main.roles[index] ?? 'ignore'));
  const final = (mapped: MappedTable): MappedTable =>
    chosen && looksLikeMain(mapped) ? withRoles(mapped, chosen) : mapped;

  const { roles } = final(main);
  if (chosen && !(roles.includes('word') && roles.some(isMeaning))) {
    throw new AppError('columns_incomplete');
  }
  return {
    main: final(main),
    used: all.filter(belongs).map(final),
    skipped: all.filter((mapped) => !belongs(mapped)).map(({ table }) => table),
  };
}
