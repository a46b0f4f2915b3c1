import type { WordColumn } from '@hangil/shared/vocabulary/import';
import type { Fields } from './entry';

/** The columns that make one word of a row. */
export type Block = { role: WordColumn; index: number }[];

export const isMeaning = (role: string): boolean => role.startsWith('meaning');

/** One block, or one for each word column where tables stand side by side. */
export function blocksOf(roles: WordColumn[]): Block[] {
  const used = roles
    .map((role, index) => ({ role, index }))
    .filter(({ role }) => role !== 'ignore');
  const words = used.filter(({ role }) => role === 'word');
  const own = used.filter(({ role }) => role !== 'lesson');
  // Each block starts as far before its word as the first one does.
  const lead = (words[0]?.index ?? 0) - (own[0]?.index ?? 0);
  return words.map((word, at) => {
    const end = (words[at + 1]?.index ?? Infinity) - lead;
    const block = own.filter(({ index }) => index >= word.index - lead && index < end);
    const lessons = used.filter(({ role }) => role === 'lesson');
    return [
      ...block,
      ...(words.length > 1 && lessons.length === words.length
        ? lessons.slice(at, at + 1)
        : lessons),
    ];
  });
}

/** Columns that share a role, such as "Meaning 1" and "Meaning 2", are joined. */
export function fieldsOf(block: Block, cells: string[]): Fields {
  const fields: Fields = {};
  for (const { role, index } of block) {
    const between = role === 'lesson' ? ' ' : role.startsWith('example') ? '\n' : '; ';
    fields[role] = [fields[role], cells[index]].filter(Boolean).join(between);
  }
  return fields;
}
