import { searchKey } from '@hangil/shared/language/search-key';
import { hasAccess } from '@hangil/shared/users/roles';
import { Types } from 'mongoose';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { spend } from '../members/allowance-service';
import { notify, withdrawNews } from '../members/notification-service';
import { engage, WEIGHTS } from './engagement';
import { Comment, type CommentRow, Post, type PostRow, SHOWN } from './model';
import { assertAuthor, shownPost } from './post-service';
import { STEP_WIDTH } from './thread-service';

const PRESENT = { hidden: false, deleted: false };

export async function shownComment(id: string): Promise<{ comment: CommentRow; post: PostRow }> {
  const comment = found(await Comment.findOne({ _id: id, ...PRESENT }).lean());
  return { comment, post: await shownPost(comment.postId) };
}

function assertOpen(post: PostRow, caller: Caller): void {
  if (post.locked && !hasAccess(caller.role, 'staff')) throw new AppError('post_locked');
}

export async function writeComment(
  ctx: Context,
  caller: Caller,
  postId: string,
  { body, parentId }: { body: string; parentId?: string | null },
): Promise<CommentRow> {
  await spend(ctx, caller, 'comment');
  return inTransaction(async () => {
    const post = found(
      await Post.findOneAndUpdate(
        { _id: postId, ...SHOWN },
        { $inc: { commentCount: 1, lastComment: 1 } },
      ).lean(),
    );
    assertOpen(post, caller);
    const parent = parentId
      ? await Comment.findOne({ _id: parentId, postId, ...PRESENT }).lean()
      : null;
    if (parentId && !parent) throw fieldError('parentId', 'commentGone');
    // Each person counts once, however much they write.
    if (!(await Comment.exists({ authorId: caller.id, postId })))
      await engage(ctx, post, caller.id, WEIGHTS.commenter);

    const actorId = new Types.ObjectId(caller.id);
    const created = await Comment.create({
      postId,
      authorId: actorId,
      body,
      parentId: parent?._id ?? null,
      replyToId: parent?.authorId ?? null,
      path: (parent?.path ?? '') + post.lastComment.toString(36).padStart(STEP_WIDTH, '0'),
      depth: parent ? parent.depth + 1 : 0,
      searchKey: searchKey(body),
      ...stampsAt(ctx.clock.now()),
    });
    const userId = (parent ?? post).authorId;
    if (userId) {
      await notify(ctx, {
        userId,
        actorId,
        kind: parent ? 'reply' : 'comment',
        subject: post.title,
        path: `/sidewalk/detail/${postId}?comment=${created._id.toString()}`,
        about: [post._id, created._id],
      });
    }
    return created.toObject();
  });
}

export async function editComment(
  ctx: Context,
  caller: Caller,
  id: string,
  body: string,
): Promise<CommentRow> {
  const { comment, post } = await shownComment(id);
  assertAuthor(comment, caller);
  assertOpen(post, caller);
  await spend(ctx, caller, 'edit');
  const now = ctx.clock.now();
  const changes = { body, searchKey: searchKey(body), editedAt: now, updatedAt: now };
  return found(
    await Comment.findOneAndUpdate({ _id: id, ...PRESENT }, changes, {
      returnDocument: 'after',
    }).lean(),
  );
}

const isPresent = ({ hidden, deleted }: CommentRow): boolean => !hidden && !deleted;

/** Hides, shows again or deletes a comment. Call it in the transaction that read it. */
export async function changePresence(
  before: CommentRow,
  changes: Partial<CommentRow>,
): Promise<CommentRow> {
  const after = { ...before, ...changes };
  await Comment.updateOne({ _id: before._id }, changes);
  await Post.updateOne(
    { _id: before.postId },
    { $inc: { commentCount: Number(isPresent(after)) - Number(isPresent(before)) } },
  );
  if (!isPresent(after)) await withdrawNews(before._id);
  // While it is gone, its replies do not say whose it was.
  await Comment.updateMany(
    { parentId: before._id },
    { replyToId: isPresent(after) ? after.authorId : null },
  );
  // Its ancestors may have been listed only for its sake, or need to be again.
  for (
    let one: CommentRow | null = after;
    one;
    one = one.parentId && (await Comment.findById(one.parentId).lean())
  ) {
    const listed: boolean =
      isPresent(one) || Boolean(await Comment.exists({ parentId: one._id, listed: true }));
    if (listed === one.listed) break;
    await Comment.updateOne({ _id: one._id }, { listed });
  }
  return after;
}

export function deleteOwnComment(caller: Caller, id: string): Promise<void> {
  return inTransaction(async () => {
    const { comment } = await shownComment(id);
    assertAuthor(comment, caller);
    await changePresence(comment, { deleted: true, body: '', searchKey: '' });
  });
}
