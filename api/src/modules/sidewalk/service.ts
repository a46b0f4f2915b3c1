import type { Id } from '../../platform/database/model';
import { AbuseReport, Comment, Like, Post } from './model';

/** What they wrote stays, so that others' threads still read, with no author. */
export async function anonymiseMember(userId: Id): Promise<void> {
  await Post.updateMany({ authorId: userId }, { authorId: null });
  await Comment.updateMany({ authorId: userId }, { authorId: null });
  await AbuseReport.updateMany({ authorId: userId }, { authorId: null });
  await Like.deleteMany({ userId });
}
