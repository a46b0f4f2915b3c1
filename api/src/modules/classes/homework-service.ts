import type { AssignmentsQuery, OwnAssignment } from '@hangil/shared/classes/contract';
import { Types } from 'mongoose';
import type { Caller } from '../../platform/caller';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { pageIn } from '../../platform/database/list';
import { accessOf } from '../billing/service';
import { Assignment, classesOf } from '../classrooms/service';
import { contentsOf, isClassOnly } from './contents';
import { workOf } from './work';

/** Work that is later than this stops asking for attention, though it can still be done. */
const NAGS_FOR = 30 * DAY;

export async function assignmentsOf(
  ctx: Context,
  caller: Caller,
  { page, perPage, classId, pending }: AssignmentsQuery,
): Promise<{ items: OwnAssignment[]; total: number }> {
  const classes = (await classesOf(caller.id)).filter(({ _id }) => !classId || _id.equals(classId));
  if (classes.length === 0) return { items: [], total: 0 };
  const [now, userId] = [ctx.clock.now(), new Types.ObjectId(caller.id)];
  const assignments = await Assignment.find({
    classId: { $in: classes.map(({ _id }) => _id) },
    ...(pending && { dueAt: { $gt: after(now, -NAGS_FOR) } }),
  })
    .sort({ dueAt: pending ? 1 : -1, _id: 1 })
    .lean();
  const [contentOf, mayOpen] = await Promise.all([contentsOf(assignments), accessOf(ctx, caller)]);
  const workOn = await workOf(ctx, [userId], { assignments, contentOf }, 'learner');

  const all = assignments.flatMap((row): OwnAssignment[] => {
    const content = contentOf(row);
    if (content?.status !== 'published') return [];
    const classOnly = isClassOnly(content);
    const closed = classOnly && row.dueAt <= now;
    return [
      {
        id: row._id.toString(),
        classId: row.classId.toString(),
        className: classes.find(({ _id }) => _id.equals(row.classId))?.name ?? '',
        kind: row.kind,
        contentId: row.contentId.toString(),
        name: content.name,
        translations: { name: content.translations?.name ?? {} },
        language: content.language,
        note: row.note,
        opensAt: row.opensAt?.toISOString() ?? null,
        dueAt: row.dueAt.toISOString(),
        state: closed ? 'closed' : row.opensAt && row.opensAt > now ? 'scheduled' : 'open',
        classOnly,
        locked: !mayOpen(content),
        work: workOn(userId, row),
      },
    ];
  });
  const shown = pending
    ? all.filter(({ state, work }) => state !== 'closed' && work.status !== 'completed')
    : all;
  return { items: pageIn(shown, { page, perPage }), total: shown.length };
}
