import type { ByLanguage } from '@hangil/shared/language/languages';
import { searchKey } from '@hangil/shared/language/search-key';
import { inReadingOrder, type Listed, listRows, type Slice } from '../../platform/database/list';
import { Assignment, type AssignmentRow } from '../classrooms/service';
import { contentsOf } from './contents';

export const searchKeyOf = (
  { name, translations }: { name: string; translations?: { name?: ByLanguage } },
  note: string | undefined,
): string => searchKey(name, ...Object.values(translations?.name ?? {}), note);

/** An assignment shows its content's present name, which is not the one that it stores. */
export async function listAssignments(
  filter: Parameters<typeof listRows>[1],
  slice: Slice,
): Promise<Listed<AssignmentRow>> {
  const { skip, limit, sort, language } = slice;
  const direction = sort.name;
  if (!direction) return listRows(Assignment, filter, slice);

  const { rows, total } = await listRows(Assignment, filter, { skip: 0, limit: 0, sort });
  const contentOf = await contentsOf(rows);
  function nameOf(row: AssignmentRow): string {
    const content = contentOf(row);
    return (language && content?.translations?.name?.[language]) ?? content?.name ?? row.name;
  }
  rows.sort((one, other) => direction * inReadingOrder.compare(nameOf(one), nameOf(other)));
  return { rows: rows.slice(skip, limit > 0 ? skip + limit : undefined), total };
}
