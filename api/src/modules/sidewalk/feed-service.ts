import type { Feed } from '@hangil/shared/sidewalk/constants';
import type { FeedQuery, PostSummary } from '@hangil/shared/sidewalk/contract';
import type { QueryFilter } from 'mongoose';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { matching } from '../../platform/database/list';
import { engagementAround } from './engagement';
import { Like, Post, type PostRow, SHOWN } from './model';
import { presentSummaries } from './presenter';
import { cached } from '../../platform/database/cached';
import { gathered } from '../../platform/database/gathered';

/** A post's place in a feed: by rank, then newest first. */
interface Place {
  rank: number;
  time: number;
  id: string;
}

interface FeedPage {
  items: PostSummary[];
  total: number;
  next: string | null;
}

const inOrder = (a: Place, b: Place): number =>
  b.rank - a.rank || b.time - a.time || Number(b.id > a.id) - Number(b.id < a.id);

const RANKED_BY: Partial<Record<Feed, 'pinned' | 'score'>> = { all: 'pinned', popular: 'score' };

/** The posts that come after `last`, of those whose rank is their stored `field`, or 0. */
function beyond(last: Place, field: string | undefined): QueryFilter<unknown> {
  const publishedAt = new Date(last.time);
  const older = {
    $or: [{ publishedAt: { $lt: publishedAt } }, { publishedAt, _id: { $lt: last.id } }],
  };
  if (!field) return last.rank > 0 ? {} : older;
  const rank = field === 'pinned' ? last.rank > 0 : last.rank;
  return { $or: [{ [field]: { $lt: rank } }, { [field]: rank, ...older }] };
}

function readCursor(cursor: string): { asOf: Date; last: Place } {
  const [asOf, rank, time, id = ''] = cursor.split('_');
  return { asOf: new Date(Number(asOf)), last: { rank: Number(rank), time: Number(time), id } };
}

/**
 * Every page ranks the posts as they stood when the first was read, and goes on from the last one
 * shown. Most are read in order from an index; those that engagement has moved are ranked here.
 */
async function strangersFeed(
  ctx: Context,
  { feed, q, topicId, cursor, page, perPage }: FeedQuery,
): Promise<FeedPage> {
  const { asOf, last } = cursor ? readCursor(cursor) : { asOf: ctx.clock.now(), last: undefined };
  const [field, skip] = [RANKED_BY[feed], last ? 0 : (page - 1) * perPage];
  const wanted = {
    ...SHOWN,
    ...matching(q),
    ...(topicId && { topicId }),
    publishedAt: { $lte: asOf },
  };
  const moves = await engagementAround(feed, asOf);
  const movedIds = [...moves.keys()];
  const places = 'publishedAt score pinned';
  const [moved, total] = await Promise.all([
    Post.find({ ...wanted, _id: { $in: movedIds } })
      .select(places)
      .lean(),
    Post.countDocuments(wanted),
  ]);

  function placeOf(post: PostRow): Place {
    const id = post._id.toString();
    const move = moves.get(id) ?? 0;
    return {
      id,
      time: post.publishedAt?.getTime() ?? 0,
      rank: field ? Number(post[field]) - move : move,
    };
  }
  const placesAhead = (rows: PostRow[]): Place[] =>
    rows.map(placeOf).filter((place) => !last || inOrder(last, place) < 0);
  const [risen, needed] = [placesAhead(moved), skip + perPage + 1];
  // With no stored rank the others are at 0, and stepping over a busy week's posts to find them is slow.
  const still =
    !field && risen.filter(({ rank }) => rank > 0).length >= needed
      ? []
      : await Post.find({
          $and: [wanted, { _id: { $nin: movedIds } }, last ? beyond(last, field) : {}],
        })
          .sort({ ...(field && { [field]: -1 }), publishedAt: -1, _id: -1 })
          .limit(needed)
          .select(places)
          .lean();
  const ahead = [...risen, ...placesAhead(still)].sort(inOrder).slice(skip);
  const shown = ahead.slice(0, perPage);
  const posts = await Post.find({ ...SHOWN, _id: { $in: shown.map(({ id }) => id) } })
    .select('-html')
    .lean();
  const end = ahead.length > perPage ? shown.at(-1) : undefined;
  return {
    items: await presentSummaries(
      ctx,
      undefined,
      shown.flatMap(({ id }) => posts.find(({ _id }) => _id.equals(id)) ?? []),
    ),
    total,
    next: end ? [asOf.getTime(), end.rank, end.time, end.id].join('_') : null,
  };
}

const keptFeed = cached(strangersFeed);

export async function readFeed(
  ctx: Context,
  visitor: Caller | undefined,
  query: FeedQuery,
): Promise<FeedPage> {
  const page = await keptFeed(ctx, query);
  return visitor ? { ...page, items: await seenBy(visitor, page.items) } : page;
}

const likesOf = gathered<{ userId: string; ids: string[] }, string[]>(async (asks) => {
  const [userIds, ids] = [
    asks.map(({ userId }) => userId),
    new Set(asks.flatMap((ask) => ask.ids)),
  ];
  const likes = await Like.find({ userId: { $in: userIds }, targetId: { $in: [...ids] } }).lean();
  return (ask) =>
    likes
      .filter(({ userId }) => userId.equals(ask.userId))
      .map(({ targetId }) => targetId.toString());
});

/** Posts as a stranger sees them, with what is this member's own. */
export async function seenBy({ id: userId }: Caller, posts: PostSummary[]): Promise<PostSummary[]> {
  const liked = await likesOf({ userId, ids: posts.map(({ id }) => id) });
  return posts.map((post) => ({
    ...post,
    liked: liked.includes(post.id),
    mine: post.kind === 'post' && post.author?.id === userId,
  }));
}
