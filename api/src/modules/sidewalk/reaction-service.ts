import { searchKey } from '@hangil/shared/language/search-key';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { spend } from '../members/allowance-service';
import { shownComment } from './comment-service';
import { engage, WEIGHTS } from './engagement';
import {
  AbuseReport,
  type AbuseReportRow,
  Comment,
  type CommentRow,
  Like,
  Post,
  type PostRow,
} from './model';
import { shownPost } from './post-service';

type Kind = 'post' | 'comment';

const targetOf = async (kind: Kind, id: string): Promise<{ post: PostRow; comment?: CommentRow }> =>
  kind === 'post' ? { post: await shownPost(id) } : shownComment(id);

/** It names the state that is wanted, so a repeat changes nothing. */
export async function setLike(
  ctx: Context,
  caller: Caller,
  [kind, targetId]: [Kind, string],
  liked: boolean,
): Promise<{ liked: boolean; likeCount: number }> {
  if (liked) await spend(ctx, caller, 'like');
  return inTransaction(async () => {
    const { post, comment } = await targetOf(kind, targetId);
    const own = { userId: caller.id, targetId };
    const earlier = await Like.findOne(own).lean();
    const step = Number(liked) - Number(earlier !== null);
    if (step !== 0) {
      const change = { $inc: { likeCount: step } };
      // First, so that two taps at once conflict here and take turns.
      await (comment
        ? Comment.updateOne({ _id: targetId }, change)
        : Post.updateOne({ _id: targetId }, change));
      await (liked
        ? Like.create({ ...own, postId: post._id, at: ctx.clock.now() })
        : Like.deleteOne(own));
      if (!comment) await engage(ctx, post, caller.id, step * WEIGHTS.like, earlier?.at);
    }
    return { liked, likeCount: (comment ?? post).likeCount + step };
  });
}

/** Each member counts once. Only a new complainant puts a resolved report back on the queue. */
export async function reportAbuse(
  ctx: Context,
  caller: Caller,
  [kind, id]: [Kind, string],
  { reason, note = '' }: Pick<AbuseReportRow['complaints'][string], 'reason'> & { note?: string },
): Promise<void> {
  const { post, comment } = await targetOf(kind, id);
  await spend(ctx, caller, 'report');
  const [{ body, authorId }, at, field] = [
    comment ?? post,
    ctx.clock.now(),
    `complaints.${caller.id}`,
  ];
  const isRepeat = await AbuseReport.exists({ _id: id, [field]: { $exists: true } });
  await AbuseReport.updateOne(
    { _id: id },
    {
      $set: { [field]: { reason, note, at }, ...(!isRepeat && { resolved: false, updatedAt: at }) },
      $setOnInsert: {
        postId: post._id,
        commentId: comment?._id ?? null,
        authorId,
        title: post.title,
        body,
        pictureIds: comment ? [] : post.pictureIds,
        searchKey: searchKey(post.title, body),
        createdAt: at,
      },
    },
    { upsert: true },
  );
}
