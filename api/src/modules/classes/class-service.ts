import { CLASS_CODE_LENGTH } from '@hangil/shared/classes/constants';
import { searchKey } from '@hangil/shared/language/search-key';
import type { Resources } from '@hangil/shared/resources';
import { hasAccess } from '@hangil/shared/users/roles';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import { stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { randomCode } from '../../platform/random-code';
import type { ResourceService } from '../../platform/resource-service';
import { recordChange } from '../audit/service';
import {
  Assignment,
  type ClassRow,
  Enrolment,
  ownClass,
  runBy,
  SchoolClass,
} from '../classrooms/service';
import { withdrawNews } from '../members/notification-service';
import { findUser } from '../users/service';
import { presentClasses } from './class-presenter';
import { SOURCES } from './marking-resource';
import { classColumns } from './sheets';

async function checkedTeacher(caller: Caller, teacherId: string): Promise<string> {
  if (teacherId === caller.id) return teacherId;
  if (!hasAccess(caller.role, 'admin')) throw new AppError('forbidden');
  if (!hasAccess((await findUser(teacherId))?.role, 'staff'))
    throw fieldError('teacherId', 'notATeacher');
  return teacherId;
}

export const classesResource: ResourceService<Resources['classes'], ClassRow> = {
  list: (filter, slice, _ctx, caller) =>
    listRows(SchoolClass, { ...filter, $and: [runBy(caller)] }, slice),
  find: (id, caller) => ownClass(caller, id),
  present: presentClasses,
  columns: classColumns,

  async create(ctx, { teacherId, ...input }, caller) {
    const row = await SchoolClass.create({
      ...input,
      teacherId: await checkedTeacher(caller, teacherId ?? caller.id),
      code: randomCode(CLASS_CODE_LENGTH),
      searchKey: searchKey(input.name, input.description),
      ...stampsAt(ctx.clock.now()),
    });
    return row.toObject();
  },

  async update(ctx, before, { teacherId, ...changes }, caller) {
    const { name, description, language } = { ...before, ...changes };
    if (language !== before.language && (await Assignment.exists({ classId: before._id })))
      throw fieldError('language', 'classHasAssignments');
    const handedOver = teacherId && !before.teacherId.equals(teacherId);
    const updated = await SchoolClass.findByIdAndUpdate(
      before._id,
      {
        ...changes,
        ...(handedOver && { teacherId: await checkedTeacher(caller, teacherId) }),
        searchKey: searchKey(name, description),
        updatedAt: ctx.clock.now(),
      },
      { returnDocument: 'after' },
    ).lean();
    return found(updated);
  },

  /** Its learners keep their attempts, sentences and marks. */
  async remove(_ctx, { _id: classId }) {
    await SchoolClass.deleteOne({ _id: classId });
    await Enrolment.deleteMany({ classId });
    await Assignment.deleteMany({ classId });
    await withdrawNews(classId);
    for (const source of Object.values(SOURCES)) await source.release(classId);
  },
};

export function renewCode(ctx: Context, caller: Caller, id: string): Promise<ClassRow> {
  return inTransaction(async () => {
    const before = await ownClass(caller, id);
    const changes = { code: randomCode(CLASS_CODE_LENGTH), updatedAt: ctx.clock.now() };
    await SchoolClass.updateOne({ _id: id }, changes);
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'classes',
      recordId: id,
      secretsChanged: ['code'],
    });
    return { ...before, ...changes };
  });
}
