import type { Home, OwnReview, REVIEW_STATUSES } from '@hangil/shared/home/contract';
import { searchKey } from '@hangil/shared/language/search-key';
import type { Resources } from '@hangil/shared/resources';
import { AppError } from '../../platform/app-error';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { listRows } from '../../platform/database/list';
import {
  defineModel,
  type Id,
  presentStamps,
  type Stamped,
  stampFields,
} from '../../platform/database/model';
import type { ResourceService } from '../../platform/resource-service';
import { hasSatAnExam } from '../exams/activity-service';
import { spend } from '../members/allowance-service';
import { membersOf } from '../members/service';
import { sheetColumns } from '../settings/list-service';
import { hasStudied } from '../study/activity-service';

const MOST_SHOWN = 6;

/** Its id is the learner's, who so has one. */
interface ReviewRow extends Stamped {
  rating: number;
  body: string;
  writtenAt: Date;
  status: (typeof REVIEW_STATUSES)[number];
  searchKey: string;
}

const Review = defineModel<ReviewRow>(
  'reviews',
  {
    rating: Number,
    body: String,
    writtenAt: Date,
    status: String,
    searchKey: String,
    ...stampFields,
  },
  [[{ status: 1, writtenAt: -1 }]],
);

const presentText = ({
  rating,
  body,
  writtenAt,
}: ReviewRow): Omit<Home['reviews'][number], 'id' | 'author'> => ({
  rating,
  body,
  writtenAt: writtenAt.toISOString(),
});

const mayWrite = async ({ id, role }: Caller): Promise<boolean> =>
  role === 'student' && ((await hasStudied(id)) || (await hasSatAnExam(id)));

export async function ownReview(caller: Caller): Promise<OwnReview> {
  const review = await Review.findById(caller.id).lean();
  return {
    mayWrite: await mayWrite(caller),
    review: review && { ...presentText(review), status: review.status },
  };
}

export async function writeReview(
  ctx: Context,
  caller: Caller,
  input: Pick<ReviewRow, 'rating' | 'body'>,
): Promise<void> {
  if (caller.role !== 'student') throw new AppError('forbidden');
  if (!(await mayWrite(caller))) throw new AppError('review_needs_study');
  await spend(ctx, caller, 'edit');
  const now = ctx.clock.now();
  await Review.updateOne(
    { _id: caller.id },
    {
      ...input,
      status: 'pending',
      writtenAt: now,
      updatedAt: now,
      searchKey: searchKey(input.body),
      $setOnInsert: { createdAt: now },
    },
    { upsert: true },
  );
}

export async function eraseReview(userId: Id | string): Promise<void> {
  await Review.deleteOne({ _id: userId });
}

export async function approvedReviews(ctx: Context): Promise<Home['reviews']> {
  const reviews = await Review.find({ status: 'approved' })
    .sort({ writtenAt: -1 })
    .limit(MOST_SHOWN)
    .lean();
  const memberOf = await membersOf(
    ctx,
    reviews.map(({ _id }) => _id),
  );
  return reviews.flatMap((review) => {
    const author = memberOf(review._id);
    return author ? { id: author.id, author, ...presentText(review) } : [];
  });
}

export const reviewsResource: ResourceService<Resources['reviews'], ReviewRow> = {
  list: (filter, slice) => listRows(Review, filter, slice),
  find: (id) => Review.findById(id).lean(),
  columns: sheetColumns(({ value, person, choice, time, words }) => [
    value('body'),
    value('rating'),
    person('author'),
    choice('status', words.sheetValues.reviewStatuses),
    time('writtenAt'),
  ]),
  async update(ctx, review, { status = review.status, writtenAt }) {
    if (writtenAt && Date.parse(writtenAt) !== review.writtenAt.getTime())
      throw new AppError('review_changed');
    const changes = { status, updatedAt: ctx.clock.now() };
    await Review.updateOne({ _id: review._id }, changes);
    return { ...review, ...changes };
  },
  async present(ctx, reviews) {
    const memberOf = await membersOf(
      ctx,
      reviews.map(({ _id }) => _id),
    );
    return reviews.map((review) => ({
      ...presentStamps(review),
      ...presentText(review),
      status: review.status,
      author: memberOf(review._id),
    }));
  },
};
