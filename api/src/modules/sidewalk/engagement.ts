import type { Feed } from '@hangil/shared/sidewalk/constants';
import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { Engagement, Post, type PostRow } from './model';

export const WEIGHTS = { like: 1, commenter: 2 };
const TRENDING_FOR = 7 * DAY;

/** An author cannot raise their own post. Call it in the transaction that stores the like or comment. */
export async function engage(
  ctx: Context,
  post: PostRow,
  userId: string,
  weight: number,
  earnedAt = ctx.clock.now(),
): Promise<void> {
  if (post.authorId?.equals(userId)) return;
  const at = ctx.clock.now();
  await Engagement.create({
    postId: post._id,
    weight,
    at,
    earnedAt,
    expiresAt: after(at, 2 * TRENDING_FOR),
  });
  await Post.updateOne({ _id: post._id }, { $inc: { score: weight } });
}

/** By post id: what `trending` had earned in the week to `asOf`, or what `popular` has earned since. */
export async function engagementAround(feed: Feed, asOf: Date): Promise<Map<string, number>> {
  if (feed !== 'trending' && feed !== 'popular') return new Map();
  const since = after(asOf, -TRENDING_FOR);
  const sums = await Engagement.aggregate<{ _id: Id; sum: number }>([
    {
      $match:
        feed === 'popular'
          ? { at: { $gt: asOf } }
          : { at: { $gt: since, $lte: asOf }, earnedAt: { $gt: since } },
    },
    { $group: { _id: '$postId', sum: { $sum: '$weight' } } },
  ]);
  return new Map(sums.map(({ _id, sum }) => [_id.toString(), sum]));
}
