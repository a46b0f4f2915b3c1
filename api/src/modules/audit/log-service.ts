import type { Difference, LogEntry, Shown } from '@hangil/shared/audit/contract';
import { type Listed, listRows, type Slice } from '../../platform/database/list';
import { changesIn } from './details';
import { AuditEntry, type EntryRow } from './model';
import { isId, isKept, type Known, lookUp, rowIdOf } from './records';

export type { EntryRow };

export const listEntries = (
  filter: Record<string, unknown>,
  slice: Slice,
): Promise<Listed<EntryRow>> => listRows(AuditEntry, filter, slice);

export const findEntry = (id: string): Promise<EntryRow | null> => AuditEntry.findById(id).lean();

/** Without learners, whose entries are all about themselves. */
export const staffActors = (): Promise<{ _id: string; name: string | null }[]> =>
  AuditEntry.aggregate<{ _id: string; name: string | null }>([
    { $match: { actorId: { $ne: null }, $expr: { $ne: ['$actorId', '$recordId'] } } },
    { $group: { _id: '$actorId', name: { $max: '$actorName' } } },
  ]).exec();

/** The fields that hold another record's id, with the kinds that it may be. */
const REFERENCES = new Map(
  Object.entries({
    groupId: ['vocabulary-groups', 'grammar-groups'],
    examId: ['practice-exams'],
    type: ['exam-blueprints'],
    classId: ['classes'],
    topicId: ['blog-topics'],
    packageId: ['packages'],
    orderId: ['orders'],
  }),
);

/** Every id among these values, with the field that holds it. */
export const idsIn = (changes: Difference[]): [field: string, id: string][] =>
  changes.flatMap(({ path, before, after }) =>
    [before, after]
      .flat()
      .filter(isId)
      .map((id): [string, string] => [String(path.at(-1)), id]),
  );

export function withNames(
  changes: Difference[],
  nameOf: (id: string, field: string) => string | undefined,
): Difference[] {
  return changes.map(({ path, before, after }) => {
    const one = (text: string): string => (isId(text) && nameOf(text, String(path.at(-1)))) || text;
    const name = (value: Shown): Shown =>
      typeof value === 'string' ? one(value) : Array.isArray(value) ? value.map(one) : value;
    return { path, before: name(before), after: name(after) };
  });
}

export type ReadEntry = Omit<LogEntry, 'actor' | 'subject'> &
  Pick<EntryRow, 'actorId' | 'actorName' | 'subjectId'>;

/** All but the people. It makes one query for each kind of record, however many entries there are. */
export async function readEntries(rows: EntryRow[]): Promise<ReadEntry[]> {
  const entries = rows.map((row) => ({ row, ...changesIn(row) }));
  const wanted = entries.flatMap(({ row: { resource, recordId }, changes }) => [
    { resource, id: recordId },
    ...idsIn(changes).flatMap(([field, id]) =>
      (REFERENCES.get(field) ?? []).map((kind) => ({ resource: kind, id })),
    ),
  ]);
  const known = new Map<string, Map<string, Known>>();
  for (const kind of new Set(wanted.map(({ resource }) => resource))) {
    const ids = wanted.filter(({ resource }) => resource === kind).map(({ id }) => id);
    known.set(kind, await lookUp(kind, ids));
  }
  const nameOf = (id: string, field: string): string | undefined =>
    REFERENCES.get(field)
      ?.map((kind) => known.get(kind)?.get(id)?.name)
      .find(Boolean);

  return entries.map(({ row, changes, omitted }) => {
    const { actorId, actorName, action, resource, recordId } = row;
    const record = known.get(resource)?.get(rowIdOf(recordId));
    return {
      id: row._id.toString(),
      at: row.at.toISOString(),
      actorId,
      actorName,
      action,
      resource,
      recordId,
      recordName: row.recordName ?? record?.name ?? '',
      subjectId: row.subjectId ?? record?.subjectId,
      gone: isKept(resource) ? !record : action === 'delete',
      changes: withNames(changes, nameOf),
      omitted,
      secretsChanged: row.secretsChanged ?? [],
      erased: row.erased ?? false,
    };
  });
}
