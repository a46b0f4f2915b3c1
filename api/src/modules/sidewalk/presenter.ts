import type { PostSummary, ShownComment, ShownPost } from '@hangil/shared/sidewalk/contract';
import type { Member } from '@hangil/shared/users/member';
import { found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Id, presentDescribed } from '../../platform/database/model';
import { mediaUrl } from '../media/service';
import { membersOf } from '../members/service';
import { type CommentRow, Like, type PostRow, type Said, Topic } from './model';
import { pictureIdsIn, withPictureLinks } from './rich-text';

const EXCERPT_LENGTH = 240;

export function excerptOf(body: string): string {
  const characters = Array.from(body.replace(/\s+/g, ' '));
  return (
    characters.slice(0, EXCERPT_LENGTH).join('') + (characters.length > EXCERPT_LENGTH ? '…' : '')
  );
}

export const firstPictureOf = ({ pictureIds, html = '' }: PostRow): string | undefined =>
  pictureIds[0]?.toString() ?? pictureIdsIn(html)[0];

export const htmlOf = (ctx: Context, { html = '' }: PostRow): string =>
  withPictureLinks(html, (id) => mediaUrl(ctx, id));

interface Showing {
  memberOf: (id: Id | null) => Member | null;
  show: (
    row: Said,
  ) => Pick<
    PostSummary,
    'id' | 'author' | 'createdAt' | 'editedAt' | 'likeCount' | 'liked' | 'mine'
  >;
}

/** Two queries, however many rows. */
async function showing(
  ctx: Context,
  visitor: Caller | undefined,
  rows: Said[],
  others: (Id | null)[] = [],
): Promise<Showing> {
  const [memberOf, likes] = await Promise.all([
    membersOf(ctx, [...rows.map(({ authorId }) => authorId), ...others]),
    visitor
      ? Like.find({ userId: visitor.id, targetId: { $in: rows.map(({ _id }) => _id) } }).lean()
      : [],
  ]);
  const liked = new Set(likes.map(({ targetId }) => targetId.toString()));
  return {
    memberOf,
    show: ({ _id, authorId, createdAt, editedAt, likeCount }) => ({
      id: _id.toString(),
      author: memberOf(authorId),
      createdAt: createdAt.toISOString(),
      editedAt: editedAt?.toISOString() ?? null,
      likeCount,
      liked: liked.has(_id.toString()),
      mine: visitor !== undefined && String(authorId) === visitor.id,
    }),
  };
}

export async function presentSummaries(
  ctx: Context,
  visitor: Caller | undefined,
  posts: PostRow[],
): Promise<PostSummary[]> {
  const [{ show }, topics] = await Promise.all([
    showing(ctx, visitor, posts),
    Topic.find({ _id: { $in: posts.flatMap(({ topicId }) => topicId ?? []) } }).lean(),
  ]);
  return posts.map((post) => {
    const [shown, topic] = [show(post), topics.find(({ _id }) => post.topicId?.equals(_id))];
    return {
      ...shown,
      createdAt: post.publishedAt?.toISOString() ?? shown.createdAt,
      mine: shown.mine && post.kind === 'post',
      kind: post.kind,
      title: post.title,
      excerpt: excerptOf(post.body),
      topic: topic ? presentDescribed(topic) : null,
      pictures: post.pictureIds.map((id) => ({ id: id.toString(), url: mediaUrl(ctx, id) })),
      commentCount: post.commentCount,
      pinned: post.pinned,
      locked: post.locked,
    };
  });
}

export const presentPost = async (
  ctx: Context,
  visitor: Caller | undefined,
  post: PostRow,
): Promise<ShownPost> => ({
  ...found((await presentSummaries(ctx, visitor, [post]))[0]),
  body: post.body,
  html: post.kind === 'article' ? htmlOf(ctx, post) : null,
});

export const stateOf = (row: (Said & { deleted?: boolean }) | undefined): ShownComment['state'] =>
  !row || row.deleted ? 'deleted' : row.hidden ? 'hidden' : 'shown';

export async function presentComments(
  ctx: Context,
  visitor: Caller | undefined,
  comments: CommentRow[],
): Promise<ShownComment[]> {
  const { show, memberOf } = await showing(
    ctx,
    visitor,
    comments,
    comments.map(({ replyToId }) => replyToId),
  );
  return comments.map((comment) => {
    const state = stateOf(comment);
    const { body, ...shown } =
      state === 'shown' ? comment : { ...comment, body: '', authorId: null, likeCount: 0 };
    return {
      ...show({ ...shown, body }),
      postId: comment.postId.toString(),
      parentId: comment.parentId?.toString() ?? null,
      depth: comment.depth,
      replyTo: memberOf(comment.replyToId),
      body,
      state,
    };
  });
}
