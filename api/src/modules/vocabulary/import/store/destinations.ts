import type { Language } from '@hangil/shared/language/languages';
import type { WordImportOptions } from '@hangil/shared/vocabulary/import';
import { AppError } from '../../../../platform/app-error';
import { byFrequency } from '../../../../platform/sheets/tally';
import { Group, type GroupRow, Word, type WordRow } from '../../model';
import type { Entry } from '../rows/entry';
import type { WordList } from '../word-list';
import { nameFromFile, nameOfLesson } from './group-names';

const MAX_GROUPS = 200;

/** What an import reads of the database. */
export interface Stock {
  groupNamed: (name: string, language: Language) => Promise<GroupRow | null>;
  /** The group that most of these words are in. */
  homeOf: (wordIds: string[]) => Promise<GroupRow | null>;
  wordsIn: (group: GroupRow) => Promise<WordRow[]>;
}

export const storedStock: Stock = {
  groupNamed: (name, language) => Group.findOne({ name, language }).sort({ _id: 1 }).lean(),
  async homeOf(wordIds) {
    const words = await Word.find({ _id: { $in: wordIds.slice(0, 1000) } })
      .select('groupId')
      .lean();
    const [home] = byFrequency(words.map(({ groupId }) => groupId.toString()));
    return home ? Group.findById(home).lean() : null;
  },
  // In batches, since decoding one large reply would hold up other requests.
  wordsIn: ({ _id }) => Word.find({ groupId: _id }).sort({ position: 1 }).batchSize(1000).lean(),
};

export const emptyStock: Stock = {
  groupNamed: () => Promise.resolve(null),
  homeOf: () => Promise.resolve(null),
  wordsIn: () => Promise.resolve([]),
};

export interface Destination {
  name: string;
  /** Null while it does not exist. */
  group: GroupRow | null;
  entries: Entry[];
}

export interface Target extends Pick<WordImportOptions, 'groupName' | 'splitLessons'> {
  fileName: string;
  group?: GroupRow;
}

async function mainGroup(
  stock: Stock,
  list: WordList,
  target: Target,
): Promise<Omit<Destination, 'entries'>> {
  const name = target.groupName ?? nameFromFile(target.fileName);
  const ids = target.groupName ? [] : list.entries.flatMap(({ id }) => id ?? []);
  // An export goes back to its own group, whatever the file is called by now.
  const group =
    target.group ?? (await stock.homeOf(ids)) ?? (await stock.groupNamed(name, list.language));
  return { name: group?.name ?? name, group };
}

/** The groups that the rows go to, in the order of the file. */
export async function findDestinations(
  stock: Stock,
  list: WordList,
  target: Target,
): Promise<Destination[]> {
  const main = await mainGroup(stock, list, target);
  const byLesson = new Map<string, Entry[]>();
  for (const entry of list.entries) {
    const lesson = (target.splitLessons && entry.lesson?.toLowerCase()) || '';
    if (!byLesson.get(lesson)?.push(entry)) byLesson.set(lesson, [entry]);
  }
  if (byLesson.size > MAX_GROUPS) {
    throw new AppError('too_many_lessons', { values: { count: byLesson.size, limit: MAX_GROUPS } });
  }

  const destinations: Destination[] = [];
  for (const [key, entries] of byLesson) {
    const name = key && nameOfLesson(main.name, entries[0]?.lesson ?? key);
    const place = name ? { name, group: await stock.groupNamed(name, list.language) } : main;
    destinations.push({ ...place, entries });
  }
  return destinations;
}
