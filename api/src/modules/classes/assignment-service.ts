import { MAX_ASSIGNMENTS } from '@hangil/shared/classes/constants';
import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf, RecordOf, Resources } from '@hangil/shared/resources';
import { Types } from 'mongoose';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { presentStamps, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import type { ResourceService } from '../../platform/resource-service';
import { recordChange } from '../audit/service';
import {
  Assignment,
  type AssignmentRow,
  ownClass,
  runBy,
  SchoolClass,
} from '../classrooms/service';
import { allowResit, moveClosing, resumeSitting } from '../exams/class-service';
import { notifyAll, withdrawNews } from '../members/notification-service';
import { listAssignments } from './assignment-list';
import { contentsOf, isClassOnly } from './contents';
import { holdClass, memberIdsOf } from './membership-service';
import { assignmentColumns } from './sheets';

type Times = Pick<AssignmentRow, 'opensAt' | 'dueAt'>;

/** A due time that has passed may stay, so that the rest can still be edited. */
function checkedTimes(ctx: Context, input: Partial<InputOf<'assignments'>>, before?: Times): Times {
  const dueAt = new Date(found(input.dueAt ?? before?.dueAt));
  const opening = input.opensAt === undefined ? before?.opensAt : input.opensAt;
  const opensAt = opening ? new Date(opening) : null;
  if (dueAt.getTime() !== before?.dueAt.getTime() && dueAt <= ctx.clock.now())
    throw fieldError('dueAt', 'futureTime');
  if (opensAt && opensAt >= dueAt) throw fieldError('opensAt', 'beforeDue');
  return { opensAt, dueAt };
}

/** Two at once would let a learner sit a class-only exam twice. */
const isStillSet = async (
  ctx: Context,
  { classId, contentId }: Pick<AssignmentRow, 'classId' | 'contentId'>,
): Promise<boolean> =>
  Boolean(await Assignment.exists({ classId, contentId, dueAt: { $gt: ctx.clock.now() } }));

async function ownAssignment(id: string, caller: Caller): Promise<AssignmentRow> {
  const assignment = found(await Assignment.findById(id).lean());
  await ownClass(caller, assignment.classId);
  return assignment;
}

export async function presentAssignments(
  ctx: Context,
  rows: AssignmentRow[],
): Promise<RecordOf<'assignments'>[]> {
  const [contentOf, now] = [await contentsOf(rows), ctx.clock.now()];
  const classes = await SchoolClass.find({
    _id: { $in: rows.map(({ classId }) => classId) },
  }).lean();
  return rows.map((row) => {
    const content = contentOf(row);
    return {
      ...presentStamps(row),
      classId: row.classId.toString(),
      className: classes.find(({ _id }) => _id.equals(row.classId))?.name ?? '',
      kind: row.kind,
      contentId: row.contentId.toString(),
      name: content?.name ?? row.name,
      translations: { name: content?.translations?.name ?? {} },
      available: content?.status === 'published',
      classOnly: isClassOnly(content),
      note: row.note,
      opensAt: row.opensAt?.toISOString() ?? null,
      dueAt: row.dueAt.toISOString(),
      state: row.dueAt <= now ? 'due' : row.opensAt && row.opensAt > now ? 'scheduled' : 'open',
    };
  });
}

export const assignmentsResource: ResourceService<Resources['assignments'], AssignmentRow> = {
  async list(filter, slice, _ctx, caller) {
    const own = { classId: { $in: await SchoolClass.distinct('_id', runBy(caller)) } };
    return listAssignments({ ...filter, $and: [own] }, slice);
  },
  find: ownAssignment,
  present: presentAssignments,
  columns: assignmentColumns,

  async create(ctx, input, caller) {
    const schoolClass = await ownClass(caller, input.classId);
    const named = { kind: input.kind, contentId: new Types.ObjectId(input.contentId) };
    const [content, classId] = [(await contentsOf([named]))(named), schoolClass._id];
    if (!content) throw fieldError('contentId', 'missingRecord');
    if (content.status !== 'published') throw fieldError('contentId', 'notPublished');
    if (content.language !== schoolClass.language)
      throw fieldError('contentId', 'classInOtherLanguage');
    const [times, now] = [checkedTimes(ctx, input), ctx.clock.now()];
    await holdClass(schoolClass);
    if (await isStillSet(ctx, { classId, contentId: content._id }))
      throw fieldError('contentId', 'alreadyAssigned');
    if ((await Assignment.countDocuments({ classId })) >= MAX_ASSIGNMENTS)
      throw new AppError('too_many_assignments', { values: { limit: MAX_ASSIGNMENTS } });
    const row = await Assignment.create({
      ...input,
      ...times,
      name: content.name,
      searchKey: searchKey(content.name, input.note),
      ...stampsAt(now),
    });
    if (row.kind === 'exam') await resumeSitting(ctx, row.toObject());
    await notifyAll(ctx, await memberIdsOf(classId), {
      actorId: caller.id,
      kind: 'assigned',
      subject: content.name,
      subjectIn: content.translations?.name,
      path: '/classes',
      about: [classId, row._id],
    });
    return row.toObject();
  },

  async update(ctx, before, changes) {
    for (const field of ['classId', 'kind', 'contentId'] as const)
      if (changes[field] && changes[field] !== before[field].toString())
        throw fieldError(field, 'fixed');
    const { note = before.note } = changes;
    const updated = {
      ...checkedTimes(ctx, changes, before),
      note,
      searchKey: searchKey(before.name, note),
      updatedAt: ctx.clock.now(),
    };
    const reopened = before.dueAt <= updated.updatedAt && updated.dueAt > updated.updatedAt;
    if (reopened && (await isStillSet(ctx, before))) throw fieldError('dueAt', 'alreadyAssigned');
    await Assignment.updateOne({ _id: before._id }, updated);
    const row = { ...before, ...updated };
    if (row.kind === 'exam') await (reopened ? resumeSitting(ctx, row) : moveClosing(ctx, row));
    return row;
  },

  /** Attempts at it stay with their learners, withheld until it would have been due. */
  async remove(_ctx, { _id }) {
    await Assignment.deleteOne({ _id });
    await withdrawNews(_id);
  },
};

export function grantResit(
  ctx: Context,
  caller: Caller,
  id: string,
  userId: string,
): Promise<void> {
  return inTransaction(async () => {
    const { _id, dueAt } = await ownAssignment(id, caller);
    if (dueAt <= ctx.clock.now()) throw new AppError('assignment_due');
    await allowResit(ctx, _id, userId);
    await recordChange(ctx, {
      actorId: caller.id,
      action: 'update',
      resource: 'assignments',
      recordId: id,
      after: { resitBy: userId },
    });
  });
}
