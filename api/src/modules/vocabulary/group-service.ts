import type { GroupListQuery } from '@hangil/shared/content/schemas';
import { searchKey } from '@hangil/shared/language/search-key';
import type { InputOf } from '@hangil/shared/resources';
import { hasAccess } from '@hangil/shared/users/roles';
import { AppError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Listed, listRows } from '../../platform/database/list';
import { type Id, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { Group, type GroupRow, Word } from './model';

type GroupInput = InputOf<'vocabulary-groups'>;

function keyOf({
  name,
  description,
  translations,
}: Pick<GroupInput, 'name' | 'description' | 'translations'>): string {
  return searchKey(
    name,
    description,
    ...Object.values(translations?.name ?? {}),
    ...Object.values(translations?.description ?? {}),
  );
}

export const findGroup = (id: Id | string): Promise<GroupRow | null> => Group.findById(id).lean();

/** Learners see published groups only; staff can look at a draft as a learner would. */
export async function visibleGroup(
  id: Id | string,
  visitor: Caller | undefined,
): Promise<GroupRow> {
  const group = await findGroup(id);
  return found(group?.status === 'published' || hasAccess(visitor?.role, 'staff') ? group : null);
}

export function listPublishedGroups({
  page,
  perPage,
  ...filter
}: GroupListQuery): Promise<Listed<GroupRow>> {
  return listRows(
    Group,
    { ...filter, status: 'published' },
    { skip: (page - 1) * perPage, limit: perPage, sort: { createdAt: 1 } },
  );
}

export async function createGroup(ctx: Context, input: GroupInput): Promise<GroupRow> {
  if (input.status === 'published') throw new AppError('group_empty');
  const group = await Group.create({
    ...input,
    searchKey: keyOf(input),
    ...stampsAt(ctx.clock.now()),
  });
  return group.toObject();
}

export async function updateGroup(
  ctx: Context,
  group: GroupRow,
  changes: Partial<GroupInput>,
): Promise<GroupRow> {
  const updated = await Group.findOneAndUpdate(
    { _id: group._id, ...(changes.status === 'published' && { itemCount: { $gt: 0 } }) },
    { ...changes, searchKey: keyOf({ ...group, ...changes }), updatedAt: ctx.clock.now() },
    { returnDocument: 'after' },
  ).lean();
  if (!updated) throw new AppError('group_empty');
  return updated;
}

/** Learners' answers keep their own copy of what was asked, so their history is untouched. */
export function removeGroup(_ctx: Context, group: GroupRow): Promise<void> {
  return inTransaction(async () => {
    await Group.deleteOne({ _id: group._id });
    await Word.deleteMany({ groupId: group._id });
  });
}

/** Counts `count` more words into a group, in their transaction. Returns the first one's position. */
export async function makeRoom(
  ctx: Context,
  groupId: Id | string,
  count: number,
): Promise<number | undefined> {
  const before = await Group.findByIdAndUpdate(groupId, {
    $inc: { itemCount: count, lastPosition: count },
    updatedAt: ctx.clock.now(),
  }).lean();
  return before ? before.lastPosition + 1 : undefined;
}

/** Counts a word out. A published group that loses its last word goes back to being a draft. */
export async function releaseRoom(ctx: Context, groupId: Id): Promise<void> {
  await Group.updateOne({ _id: groupId }, { $inc: { itemCount: -1 }, updatedAt: ctx.clock.now() });
  await Group.updateOne({ _id: groupId, itemCount: 0, status: 'published' }, { status: 'draft' });
}
