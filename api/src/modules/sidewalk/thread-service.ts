import type { ThreadQuery } from '@hangil/shared/sidewalk/contract';
import { fieldError } from '../../platform/app-error';
import type { Listed } from '../../platform/database/list';
import { Comment, type CommentRow } from './model';
import { shownPost } from './post-service';

/** In base 36: sixty million comments on one post. */
export const STEP_WIDTH = 5;

/** The same few queries at any depth and on any page. */
export async function readThread(
  postId: string,
  { page, perPage, after, from }: ThreadQuery,
): Promise<Listed<CommentRow> & { next: string | null }> {
  await shownPost(postId);
  const mark =
    (after ?? from) &&
    (await Comment.findOne({ _id: after ?? from, postId })
      .select('path')
      .lean());
  if (after && !mark) throw fieldError('after', 'missingRecord');
  const thread = { postId, listed: true };
  const onward = mark && {
    path: after ? { $gt: mark.path } : { $gte: mark.path.slice(0, -STEP_WIDTH) || mark.path },
  };
  const [ahead, total] = await Promise.all([
    Comment.find({ ...thread, ...onward })
      .sort({ path: 1 })
      .skip(mark ? 0 : (page - 1) * perPage)
      .limit(perPage + 1)
      .lean(),
    Comment.countDocuments(thread),
  ]);
  const rows = ahead.slice(0, perPage);
  return { rows, total, next: (ahead.length > perPage && rows.at(-1)?._id.toString()) || null };
}
