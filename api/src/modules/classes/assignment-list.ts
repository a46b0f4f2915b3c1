import {
  inReadingOrder,
  isFoundBy,
  type Listed,
  listRows,
  type Slice,
  sliced,
} from '../../platform/database/list';
import { Assignment, type AssignmentRow } from '../classrooms/service';
import { contentsOf } from './contents';

/** An assignment shows its content's present name, which is not the one that it stores. */
export async function listAssignments(
  { q, ...filter }: Parameters<typeof listRows>[1],
  slice: Slice,
): Promise<Listed<AssignmentRow>> {
  const { sort, language } = slice;
  const direction = sort.name;
  if (!direction && !q) return listRows(Assignment, filter, slice);

  const all = await listRows(Assignment, filter, { skip: 0, limit: 0, sort });
  const [contentOf, isFound] = [await contentsOf(all.rows), isFoundBy(q)];
  const rows = all.rows.filter((row) => {
    const { name, translations } = contentOf(row) ?? {};
    return isFound(row.searchKey, name, ...Object.values(translations?.name ?? {}));
  });
  function nameOf(row: AssignmentRow): string {
    const content = contentOf(row);
    return (language && content?.translations?.name?.[language]) ?? content?.name ?? row.name;
  }
  if (direction)
    rows.sort((one, other) => direction * inReadingOrder.compare(nameOf(one), nameOf(other)));
  return { rows: sliced(rows, slice), total: rows.length };
}
