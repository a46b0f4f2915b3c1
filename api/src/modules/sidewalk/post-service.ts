import { searchKey } from '@hangil/shared/language/search-key';
import type { PostInput } from '@hangil/shared/sidewalk/contract';
import { AppError, fieldError, found } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { type Id, stampsAt } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { assertOwnPictures } from '../media/service';
import { spend } from '../members/allowance-service';
import { withdrawNews } from '../members/notification-service';
import { Comment, Like, Post, type PostRow, type Said, SHOWN, Topic } from './model';

/** A hidden post is gone for everyone, its author too. Staff read it in the console. */
export const shownPost = async (id: Id | string): Promise<PostRow> =>
  found(await Post.findOne({ _id: id, ...SHOWN }).lean());

export function assertAuthor({ authorId }: Said, caller: Caller): void {
  if (!authorId?.equals(caller.id)) throw new AppError('forbidden');
}

export async function assertTopic(topicId: string | null | undefined): Promise<void> {
  if (topicId && !(await Topic.exists({ _id: topicId })))
    throw fieldError('topicId', 'missingRecord');
}

async function assertSound(
  caller: Caller,
  { topicId, pictureIds = [] }: Partial<PostInput>,
): Promise<void> {
  await assertTopic(topicId);
  await assertOwnPictures('pictureIds', pictureIds, caller.id);
}

export async function writePost(ctx: Context, caller: Caller, input: PostInput): Promise<PostRow> {
  await assertSound(caller, input);
  await spend(ctx, caller, 'post');
  const now = ctx.clock.now();
  const post = await Post.create({
    ...input,
    kind: 'post',
    authorId: caller.id,
    status: 'published',
    publishedAt: now,
    searchKey: searchKey(input.title, input.body),
    ...stampsAt(now),
  });
  return post.toObject();
}

async function ownPost(caller: Caller, id: string): Promise<PostRow> {
  const post = await shownPost(id);
  assertAuthor(post, caller);
  // An article is edited in the console, where the change is audited.
  if (post.kind === 'article') throw new AppError('forbidden');
  return post;
}

export async function editPost(
  ctx: Context,
  caller: Caller,
  id: string,
  changes: Partial<PostInput>,
): Promise<PostRow> {
  const post = await ownPost(caller, id);
  if (post.locked) throw new AppError('post_locked');
  await assertSound(caller, changes);
  await spend(ctx, caller, 'edit');
  const [{ title, body }, now] = [{ ...post, ...changes }, ctx.clock.now()];
  await Post.updateOne(
    { _id: id },
    { ...changes, searchKey: searchKey(title, body), editedAt: now, updatedAt: now },
  );
  return shownPost(id);
}

/** A report on it stays, with the text that was reported. */
export function removePost({ _id: postId }: PostRow): Promise<void> {
  return inTransaction(async () => {
    await Post.deleteOne({ _id: postId });
    await Comment.deleteMany({ postId });
    await Like.deleteMany({ postId });
    await withdrawNews(postId);
  });
}

export const deleteOwnPost = async (caller: Caller, id: string): Promise<void> =>
  removePost(await ownPost(caller, id));
