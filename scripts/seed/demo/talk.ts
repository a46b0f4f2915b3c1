import { reviewsResource, writeReview } from '@hangil/api/modules/reviews/service';
import { writeComment } from '@hangil/api/modules/sidewalk/comment-service';
import { writePost } from '@hangil/api/modules/sidewalk/post-service';
import { setLike } from '@hangil/api/modules/sidewalk/reaction-service';
import { hasTopic } from '@hangil/api/modules/sidewalk/topic-service';
import { found } from '@hangil/api/platform/app-error';
import type { Context } from '@hangil/api/platform/context';
import { stillSeeded } from '@hangil/api/platform/database/seed-once';
import { ago, type Person } from './people';
import type { Script } from './script';

export async function addPosts(
  ctx: Context,
  { mark, posts }: Script,
  teacher: Person,
  members: Person[],
): Promise<void> {
  for (const [at, { topic, title, body, comment, reply }] of posts.entries()) {
    const [author, days] = [found(members[at]), 3 - at];
    const topicId = await stillSeeded(`topics/${topic}`, hasTopic);
    const id = (
      await writePost(ago(ctx, days), author, { title: `${mark} ${title}`, body, topicId })
    )._id.toString();
    const answer = await writeComment(ago(ctx, days, 40), teacher, id, { body: comment });
    await writeComment(ago(ctx, days, 75), author, id, {
      body: reply,
      parentId: answer._id.toString(),
    });
    for (const reader of members.slice(at + 1))
      await setLike(ago(ctx, days, 90), reader, ['post', id], true);
  }
}

/** The last is left for an admin to approve. */
export async function addReviews(
  ctx: Context,
  { mark, reviews }: Script,
  admin: Person,
  writers: Person[],
): Promise<void> {
  for (const [at, body] of reviews.entries()) {
    const writer = found(writers[at]);
    await writeReview(ago(ctx, 2), writer, { rating: 5 - (at % 2), body: `${mark} ${body}` });
    const review = found(await reviewsResource.find(writer.id, admin, ctx));
    if (at < reviews.length - 1)
      await found(reviewsResource.update)(ctx, review, { status: 'approved' }, admin);
  }
}
