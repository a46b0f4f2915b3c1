import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { excerpt } from '../../../../platform/sheets/remarks';
import type { WordRow } from '../../model';
import type { Problem } from '../remarks';
import type { Entry, Stated } from '../rows/entry';

type Keyed = Pick<Stated, 'word' | 'meanings' | 'partOfSpeech'> & { id?: string };

const meaningKey = ({ meanings }: Keyed, language: Language): string =>
  meanings[language]?.toLowerCase() ?? '';

const senseKey = (word: Keyed): string =>
  [word.word, ...LANGUAGES.map((language) => meaningKey(word, language))].join('\0');

/** Sets aside rows that repeat an earlier one. The same spelling with another sense is a new word. */
export function withoutDuplicates(entries: Entry[]): { unique: Entry[]; problems: Problem[] } {
  const bySense = new Map<string, Entry[]>();
  const problems: Problem[] = [];
  const unique = entries.filter((entry) => {
    const key = senseKey(entry);
    const earlier = bySense.get(key) ?? [];
    const differ = (field: 'id' | 'partOfSpeech', other: Entry): boolean =>
      Boolean(entry[field] && other[field] && entry[field] !== other[field]);
    const first = earlier.find((other) => !differ('id', other) && !differ('partOfSpeech', other));
    if (!first) return bySense.set(key, [...earlier.slice(-20), entry]);
    problems.push({
      line: entry.line,
      sheet: entry.sheet,
      code: first.sheet === entry.sheet ? 'duplicate' : 'duplicate_in_sheet',
      values: { word: excerpt(entry.word), first: first.line, sheet: first.sheet ?? '' },
    });
    return false;
  });
  return { unique, problems };
}

const meaningWords = ({ meanings }: Keyed): string[] =>
  Object.values(meanings)
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function shareMeaning(a: Keyed, b: Keyed): boolean {
  const words = new Set(meaningWords(a));
  return meaningWords(b).some((word) => words.has(word));
}

/** Strictest first, so that a looser rule never takes a word that another row names exactly. */
const RULES: ((word: Keyed) => string | undefined)[] = [
  // A copied row carries the id of the row that it was copied from.
  ({ id, word }) => id && `${id} ${word}`,
  ({ id }) => id,
  (word) => `${senseKey(word)}\0${word.partOfSpeech}`,
  senseKey,
  ...LANGUAGES.map(
    (language) => (word: Keyed) =>
      word.meanings[language] && `${word.word}\0${meaningKey(word, language)}`,
  ),
];

function indexBy<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string | undefined,
): Map<string, Item[]> {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key && !index.get(key)?.push(item)) index.set(key, [item]);
  }
  return index;
}

/**
 * The stored word that each row updates: the one with its id, else with its spelling where only one
 * has it, else with its spelling and meaning. No stored word goes to two rows.
 */
export async function matchWords(
  entries: Entry[],
  stored: WordRow[],
): Promise<Map<Entry, WordRow>> {
  const matches = new Map<Entry, WordRow>();
  const free = new Set(stored.map((row) => ({ ...row, id: row._id.toString() })));
  const unmatched = (): Entry[] => entries.filter((entry) => !matches.has(entry));

  for (const keyOf of RULES) {
    await letOthersRun();
    const candidates = indexBy(free, keyOf);
    for (const entry of unmatched()) {
      const row = candidates.get(keyOf(entry) ?? '')?.shift();
      if (row && free.delete(row)) matches.set(entry, row);
    }
  }

  const spellings = indexBy(stored, ({ word }) => word);
  const claimants = indexBy(unmatched(), ({ word }) => word);
  for (const row of free) {
    const rows = spellings.get(row.word)?.length === 1 ? (claimants.get(row.word) ?? []) : [];
    const entry = rows.find((claimant) => shareMeaning(claimant, row)) ?? rows[0];
    if (entry) matches.set(entry, row);
  }
  return matches;
}
