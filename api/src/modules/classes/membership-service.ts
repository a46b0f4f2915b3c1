import { MAX_MEMBERS } from '@hangil/shared/classes/constants';
import type { OwnClass } from '@hangil/shared/classes/contract';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { type ClassRow, Enrolment, ownClass, SchoolClass } from '../classrooms/service';
import { findUser } from '../users/service';
import { presentOwnClasses } from './class-presenter';

export const memberIdsOf = async (classId: Id): Promise<Id[]> =>
  (await Enrolment.find({ classId }).select('userId').lean()).flatMap(({ userId }) => userId ?? []);

/** Makes the transactions that add to a class take turns, and refuses one that is archived. */
export async function holdClass({ _id }: ClassRow): Promise<ClassRow> {
  const held = found(await SchoolClass.findByIdAndUpdate(_id, { $inc: { revision: 1 } }).lean());
  if (held.archived) throw new AppError('class_archived');
  return held;
}

export async function assertRoom(classId: Id, more: number): Promise<void> {
  if (more > 0 && (await Enrolment.countDocuments({ classId })) + more > MAX_MEMBERS)
    throw new AppError('class_full', { values: { limit: MAX_MEMBERS } });
}

/** Staff run classes, and are in none. */
function assertStudent({ role }: Caller): void {
  if (role !== 'student') throw new AppError('forbidden');
}

async function classWith(code: string): Promise<ClassRow> {
  const schoolClass = await SchoolClass.findOne({ code, archived: false }).lean();
  if (!schoolClass) throw new AppError('class_code_unknown');
  return schoolClass;
}

const present = async (row: ClassRow): Promise<OwnClass> =>
  found((await presentOwnClasses([row]))[0]);

export async function previewClass(
  caller: Caller,
  code: string,
): Promise<OwnClass & { joined: boolean }> {
  const schoolClass = await classWith(code);
  const joined = Boolean(await Enrolment.exists({ classId: schoolClass._id, userId: caller.id }));
  if (!joined && !schoolClass.joinable) throw new AppError('class_closed');
  return { ...(await present(schoolClass)), joined };
}

export async function joinClass(ctx: Context, caller: Caller, code: string): Promise<OwnClass> {
  assertStudent(caller);
  const schoolClass = await classWith(code);
  const [classId, userId] = [schoolClass._id, caller.id];
  const { email } = found(await findUser(userId));
  await inTransaction(async () => {
    const { joinable } = await holdClass(schoolClass);
    if (await Enrolment.exists({ classId, userId })) return;
    // A roster may have kept a place for an address that they took only later.
    const { deletedCount } = await Enrolment.deleteOne({ classId, email });
    if (!joinable && deletedCount === 0) throw new AppError('class_closed');
    await assertRoom(classId, 1);
    await Enrolment.create({ classId, userId, joinedAt: ctx.clock.now() });
  });
  return present(schoolClass);
}

export async function leaveClass(caller: Caller, classId: string): Promise<void> {
  assertStudent(caller);
  found(await Enrolment.findOneAndDelete({ classId, userId: caller.id }).lean());
}

export function removeMember(
  ctx: Context,
  caller: Caller,
  { id, memberId }: { id: string; memberId: string },
): Promise<void> {
  return inTransaction(async () => {
    const { _id: classId, name } = await ownClass(caller, id);
    const place = found(await Enrolment.findOneAndDelete({ _id: memberId, classId }).lean());
    // By id alone, so that erasing the account leaves nothing here.
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'classes',
      recordId: id,
      after: { name, removedMember: place.userId?.toString() ?? null },
    });
  });
}
