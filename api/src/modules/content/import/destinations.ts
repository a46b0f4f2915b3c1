import type { Language } from '@hangil/shared/language/languages';
import { AppError } from '../../../platform/app-error';
import { groupBy } from '../../../platform/group-by';
import type { GroupRow } from '../model';
import { nameFromFile, nameOfLesson } from './group-names';
import type { FileList, ImportOptions, ListEntry } from './importer';

const MAX_GROUPS = 200;

/** How an import finds the groups that exist. */
export interface Stock {
  groupNamed: (name: string, language: Language) => Promise<GroupRow | null>;
  /** The group that most of these items are in. */
  homeOf?: (itemIds: string[]) => Promise<GroupRow | null>;
}

interface Destination<Entry> {
  name: string;
  /** Null while it does not exist. */
  group: GroupRow | null;
  entries: Entry[];
}

interface Target extends Pick<ImportOptions, 'groupName' | 'splitLessons'> {
  fileName: string;
  group?: GroupRow;
}

async function mainGroup(
  stock: Stock,
  list: FileList<ListEntry, unknown>,
  target: Target,
): Promise<Omit<Destination<never>, 'entries'>> {
  const name = target.groupName ?? nameFromFile(target.fileName);
  const ids = target.groupName ? [] : list.entries.flatMap(({ id }) => id ?? []);
  // An export goes back to its own group, whatever the file is called by now.
  const group =
    target.group ?? (await stock.homeOf?.(ids)) ?? (await stock.groupNamed(name, list.language));
  return { name: group?.name ?? name, group };
}

/** The groups that the rows go to, in the order of the file. */
export async function findDestinations<Entry extends ListEntry>(
  stock: Stock,
  list: FileList<Entry, unknown>,
  target: Target,
): Promise<Destination<Entry>[]> {
  const main = await mainGroup(stock, list, target);
  const byLesson = groupBy(
    list.entries,
    ({ lesson }) => (target.splitLessons && lesson?.toLowerCase()) || '',
  );
  if (byLesson.size > MAX_GROUPS) {
    throw new AppError('too_many_lessons', { values: { count: byLesson.size, limit: MAX_GROUPS } });
  }

  const destinations: Destination<Entry>[] = [];
  for (const [key, entries] of byLesson) {
    const name = key && nameOfLesson(main.name, entries[0]?.lesson ?? key);
    const place = name ? { name, group: await stock.groupNamed(name, list.language) } : main;
    destinations.push({ ...place, entries });
  }
  return destinations;
}
