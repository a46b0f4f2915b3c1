import type { Id } from '../../platform/database/model';
import { AbuseReport, Comment, Like, Post, type PostRow, SHOWN } from './model';
import { excerptOf, firstPictureOf } from './presenter';

/** What they wrote stays, so that others' threads still read, with no author. */
export async function anonymiseMember(userId: Id): Promise<void> {
  await Post.updateMany({ authorId: userId }, { authorId: null });
  await Comment.updateMany({ authorId: userId }, { authorId: null });
  await AbuseReport.updateMany({ authorId: userId }, { authorId: null });
  await Like.deleteMany({ userId });
}

const MOST_IN_SITEMAP = 10_000;

export const latestPosts = (): Promise<Pick<PostRow, '_id' | 'updatedAt'>[]> =>
  Post.find(SHOWN)
    .sort({ publishedAt: -1, _id: -1 })
    .limit(MOST_IN_SITEMAP)
    .select('updatedAt')
    .lean();

export async function previewOf(
  id: string,
): Promise<{ title: string; excerpt: string; hasPicture: boolean } | null> {
  const post = await Post.findOne({ _id: id, ...SHOWN }).lean();
  return (
    post && {
      title: post.title,
      excerpt: excerptOf(post.body),
      hasPicture: firstPictureOf(post) !== undefined,
    }
  );
}
