import type { RecordOf, Resources } from '@hangil/shared/resources';
import type { Caller } from '../../platform/caller';
import { type Listed, type Slice, sliced } from '../../platform/database/list';
import { presentStamps } from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { runBy, SchoolClass, workScopeOf } from '../classrooms/service';
import type { Handed, Writing, WritingFilter, WritingSource } from '../classrooms/writing-service';
import { essays } from '../exams/class-service';
import { sentences } from '../study/marking-service';
import { idsMatching, peopleOf } from '../users/service';
import { markingColumns } from './sheets';

type Kind = RecordOf<'marking'>['kind'];

export const SOURCES: Record<Kind, WritingSource> = { sentence: sentences, essay: essays };

const LONGEST_EXCERPT = 500;

/** Longest waiting first. One source after the other, since a transaction takes one query at a time. */
export async function handedIn(filter: WritingFilter, kind?: Kind): Promise<Handed[]> {
  let handed: Handed[] = [];
  for (const source of kind ? [SOURCES[kind]] : Object.values(SOURCES))
    handed = handed.concat(await source.handed(filter));
  return handed.sort(
    (a, b) => a.at.getTime() - b.at.getTime() || a._id.toString().localeCompare(b._id.toString()),
  );
}

/** With the classes that its reader runs, and no other's name. */
type Row = Writing & { classes: RecordOf<'marking'>['classes'] };

export async function withClasses(caller: Caller, rows: Writing[]): Promise<Row[]> {
  const classes = await SchoolClass.find({
    _id: { $in: rows.flatMap(({ classIds }) => classIds) },
    ...runBy(caller),
  }).lean();
  return rows.map((row) => ({
    ...row,
    classes: classes
      .filter(({ _id }) => row.classIds.some((id) => id.equals(_id)))
      .map(({ _id, name }) => ({ id: _id.toString(), name })),
  }));
}

async function pageOf(
  caller: Caller,
  { kind, ...filter }: WritingFilter & { kind?: Kind },
  slice: Slice,
): Promise<Listed<Row>> {
  const handed = await handedIn({ ...filter, ...(await workScopeOf(caller)) }, kind);
  if (Object.values(slice.sort)[0] === -1) handed.reverse();
  const ids = sliced(handed, slice).map(({ _id }) => _id);
  const read = await Promise.all(Object.values(SOURCES).map((source) => source.read(ids)));
  const byId = new Map(read.flat().map((row) => [row._id.toString(), row]));
  const rows = ids.flatMap((id) => byId.get(id.toString()) ?? []);
  return { rows: await withClasses(caller, rows), total: handed.length };
}

async function ofClass(caller: Caller, classId: string): Promise<WritingFilter> {
  if (classId === 'none') return { 'classIds.0': { $exists: false } };
  return {
    classIds: { $in: await SchoolClass.distinct('_id', { _id: classId, ...runBy(caller) }) },
  };
}

export const markingResource: ResourceService<Resources['marking'], Row> = {
  list: async ({ q, id, classId, ...filter }, slice, _ctx, caller) =>
    pageOf(
      caller,
      {
        ...filter,
        ...(id && { _id: { $in: id } }),
        ...(q && { userId: { $in: await idsMatching(q) } }),
        ...(classId && (await ofClass(caller, classId))),
      },
      slice,
    ),
  find: async (id, caller) =>
    (await pageOf(caller, { _id: { $in: [id] } }, { skip: 0, limit: 1, sort: {} })).rows[0] ?? null,
  columns: markingColumns,
  async present(_ctx, rows) {
    const personOf = await peopleOf(rows.map(({ userId }) => userId));
    return rows.map((row) => ({
      ...presentStamps({ _id: row._id, createdAt: row.at, updatedAt: row.markedAt ?? row.at }),
      kind: row.kind,
      learner: personOf(row.userId) ?? { id: row.userId.toString(), name: '', email: '' },
      classes: row.classes,
      title: row.title,
      translations: { title: row.translations ?? {} },
      language: row.language,
      text: Array.from(row.text).slice(0, LONGEST_EXCERPT).join(''),
      awaiting: row.awaiting,
      points: row.points,
      maxPoints: row.maxPoints,
      mark: row.mark,
    }));
  },
};
