import type { TestApp } from '../../../../testing/test-app';
import { readWordList, type WordListSource } from '../word-list';

/** Reads a file in this thread, and adds short forms of the result to compare. */
export async function readList(file: string | Buffer, options: Omit<WordListSource, 'bytes'> = {}) {
  const list = await readWordList({ bytes: Buffer.from(file), ...options });
  const brief = (remarks: { line: number; code: string }[]) =>
    remarks.toSorted((a, b) => a.line - b.line).map(({ line, code }) => `${line} ${code}`);
  return {
    ...list,
    pairs: list.entries.map(({ word, meanings }) => [word, ...Object.values(meanings)].join(' = ')),
    roles: list.columns.map(({ role }) => role),
    problems: brief(list.problems),
    notices: brief(list.notices),
  };
}

export const upload = (
  client: TestApp['anonymous'],
  file: string | Buffer,
  { name = 'Nature.csv', ...fields }: Record<string, string> = {},
) => client.post('/admin/imports/words').field(fields).attach('file', Buffer.from(file), name);
