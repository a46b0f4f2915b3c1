import { hasAccess } from '@hangil/shared/users/roles';
import { found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { Assignment, type AssignmentRow, type ClassRow, Enrolment, SchoolClass } from './model';
import { rowsBy } from '../../platform/database/gathered';

// Who is in which class, and what it was set. It stands below study and exams, which must know
// whose work is whose; the `classes` module builds the teacher's tools on all three.
export { Assignment, Enrolment, SchoolClass };
export type { AssignmentRow, ClassRow } from './model';

/** The classes that staff may run, as a filter: a teacher's own, and all for an admin. */
export const runBy = (caller: Caller): { teacherId?: string } =>
  hasAccess(caller.role, 'admin') ? {} : { teacherId: caller.id };

/** Another teacher's class is not found, so that its id tells nothing. */
export const ownClass = async (caller: Caller, id: Id | string): Promise<ClassRow> =>
  found(await SchoolClass.findOne({ _id: id, ...runBy(caller) }).lean());

/** Matches the learners' work, by its `classIds`, that this member of staff may see. */
export interface WorkScope {
  $or?: object[];
}

export async function workScopeOf(caller: Caller): Promise<WorkScope> {
  if (hasAccess(caller.role, 'admin')) return {};
  const own = await SchoolClass.distinct('_id', runBy(caller));
  return { $or: [{ 'classIds.0': { $exists: false } }, { classIds: { $in: own } }] };
}

const placesOf = rowsBy(Enrolment, 'userId', 'userId classId');

/** A learner's classes that are not archived. */
export async function classesOf(userId: string): Promise<ClassRow[]> {
  const places = await placesOf(userId);
  if (places.length === 0) return [];
  return SchoolClass.find({ _id: { $in: places.map(({ classId }) => classId) }, archived: false })
    .sort({ _id: 1 })
    .lean();
}

export interface Belonging {
  /** Of this content, in the learner's classes, earliest due first. */
  assignments: AssignmentRow[];
  classIds: Id[];
}

/** Work belongs to the classes that were set it, or else to all of its learner's classes. */
export async function belongingOf(userId: string, contentId: Id | string): Promise<Belonging> {
  const joined = (await classesOf(userId)).map(({ _id }) => _id);
  if (joined.length === 0) return { assignments: [], classIds: [] };
  const assignments = await Assignment.find({ contentId, classId: { $in: joined } })
    .sort({ dueAt: 1, _id: 1 })
    .lean();
  const set = joined.filter((id) => assignments.some(({ classId }) => classId.equals(id)));
  return { assignments, classIds: set.length > 0 ? set : joined };
}

export const isDueAfter = async (time: Date, contentId: Id): Promise<boolean> =>
  Boolean(await Assignment.exists({ contentId, dueAt: { $gt: time } }));

/** Gives a new student the places that rosters kept for their address. */
export async function claimPlaces(
  ctx: Context,
  { _id, email, role }: { _id: Id; email: string; role: Caller['role'] },
): Promise<void> {
  if (role !== 'student') return;
  await Enrolment.updateMany(
    { email },
    { $set: { userId: _id, joinedAt: ctx.clock.now() }, $unset: { email: 1, fullName: 1 } },
  );
}

export async function eraseEnrolments({ _id, email }: { _id: Id; email: string }): Promise<void> {
  await Enrolment.deleteMany({ $or: [{ userId: _id }, { email }] });
}
