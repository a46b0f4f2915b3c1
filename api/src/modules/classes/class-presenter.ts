import { lacksPlan } from '@hangil/shared/classes/constants';
import type { OwnClass } from '@hangil/shared/classes/contract';
import type { RecordOf } from '@hangil/shared/resources';
import type { Context } from '../../platform/context';
import { type Id, presentStamps } from '../../platform/database/model';
import { coversOf } from '../billing/cover-service';
import { Assignment, type ClassRow, Enrolment } from '../classrooms/service';
import { lookUp } from '../members/service';
import { peopleOf } from '../users/service';
import { handedIn } from './marking-resource';

export async function presentClasses(
  ctx: Context,
  rows: ClassRow[],
): Promise<RecordOf<'classes'>[]> {
  const classId = { $in: rows.map(({ _id }) => _id) };
  const places = await Enrolment.find({ classId }).lean();
  const assignments = await Assignment.find({ classId })
    .sort({ dueAt: 1 })
    .select('classId dueAt')
    .lean();
  const covers = await coversOf(
    ctx,
    places.flatMap(({ userId }) => userId ?? []),
  );
  const waiting = await handedIn({ classIds: classId, marked: false });
  const teacherOf = await peopleOf(rows.map(({ teacherId }) => teacherId));
  return rows.map((row) => {
    const isOwn = (one: { classId: Id }): boolean => one.classId.equals(row._id);
    const [own, set] = [places.filter(isOwn), assignments.filter(isOwn)];
    const members = own.flatMap(({ userId }) => userId ?? []);
    return {
      ...presentStamps(row),
      name: row.name,
      description: row.description,
      language: row.language,
      teacherId: row.teacherId.toString(),
      teacherName: teacherOf(row.teacherId)?.name ?? '',
      code: row.code,
      joinable: row.joinable,
      archived: row.archived,
      members: members.length,
      invited: own.length - members.length,
      withoutPlan: members.filter((id) => lacksPlan(covers.of(id, row.language))).length,
      assignments: set.length,
      nextDueAt: set.find(({ dueAt }) => dueAt > ctx.clock.now())?.dueAt.toISOString() ?? null,
      toMark: waiting.filter(({ classIds }) => classIds.some((id) => id.equals(row._id))).length,
    };
  });
}

/** A teacher is named to learners, and never by their address. */
export async function presentOwnClasses(rows: ClassRow[]): Promise<OwnClass[]> {
  const nameOf = await lookUp(
    rows.map(({ teacherId }) => teacherId),
    ({ fullName, displayName }) => fullName || displayName,
  );
  return rows.map(({ _id, name, description, language, teacherId }) => ({
    id: _id.toString(),
    name,
    description,
    language,
    teacherName: nameOf(teacherId) ?? '',
  }));
}
