import { dayIn } from '@hangil/shared/study/day';
import type { Rating } from '@hangil/shared/study/exercises';
import type { GroupRow } from '../content/service';
import { shelfOf } from './items-service';
import { Answer, type AnswerRow, Card } from './model';
import { GroupStanding, StudyDay } from './record-model';
import { afterReview, type CardState, replay, type Review } from './schedule';

/** A longer wait between two answers was a pause, and not time spent. */
const LONGEST_ANSWER_SECONDS = 120;

type Entry = Omit<Review, 'rating'> &
  Pick<AnswerRow, 'itemKind' | 'itemId' | 'groupId' | 'itemText' | 'verdict'> & {
    userId: string;
    rating?: Rating;
  };

/** An answer that arrives after a later one, as from a phone that was offline, takes its place in the log. */
async function nextState(
  card: CardState | null,
  review: Entry & Review,
): Promise<{ next: CardState; firstOfDay: boolean }> {
  if (!card || review.answeredAt >= card.answeredAt) {
    return {
      next: afterReview(card ?? undefined, review),
      firstOfDay: card?.reviewedOn !== review.day,
    };
  }
  const log = await Answer.find({ userId: review.userId, itemId: review.itemId })
    .sort({ answeredAt: 1, _id: 1 })
    .lean();
  const reviews = log.flatMap(({ rating, ...answer }) => (rating ? { ...answer, rating } : []));
  return {
    next: replay([...reviews, review]) ?? card,
    firstOfDay: !reviews.some(({ day }) => day === review.day),
  };
}

/** Moves the card, and the totals of its day and its group. Call it in the transaction that logs the answer. */
export async function applyAnswer(
  entry: Entry,
  group: GroupRow,
  timeZone: string,
): Promise<Pick<AnswerRow, 'dueAt' | 'seconds'>> {
  const { userId, itemKind, itemId, groupId, itemText, rating, verdict, notes, answeredAt, day } =
    entry;
  const card = await Card.findOne({ userId, itemId }).lean();
  const moved = rating && (await nextState(card, { ...entry, rating }));
  const next = moved?.next ?? card;
  if (!moved && verdict === 'retry' && !notes.some(({ code }) => code === 'cannot-tell'))
    return { dueAt: card?.memory.due ?? null, seconds: 0 };
  if (moved)
    await Card.replaceOne(
      { userId, itemId },
      { userId, itemKind, itemId, groupId, itemText, shelf: shelfOf(group), ...moved.next },
      { upsert: true },
    );

  const isNew = Boolean(moved && !card);
  const isReview = card && moved?.firstOfDay;
  const cleared = Number(Boolean(isReview && dayIn(timeZone, card.memory.due) <= day));
  const mistakes = verdict === 'wrong' ? notes.map(({ code }) => [`mistakes.${code}`, 1]) : [];
  const before = await StudyDay.findOneAndUpdate(
    { userId, day },
    {
      $inc: {
        introduced: Number(isNew),
        reviewed: Number(Boolean(isReview)),
        cleared,
        ...Object.fromEntries(mistakes),
      },
      $min: { firstAt: answeredAt },
      $max: { lastAt: answeredAt },
    },
    { upsert: true },
  ).lean();
  const waited = before ? Math.round((answeredAt.getTime() - before.lastAt.getTime()) / 1000) : 0;
  const seconds = waited > 0 && waited <= LONGEST_ANSWER_SECONDS ? waited : 0;

  const standing = await GroupStanding.findOneAndUpdate(
    { userId, groupId },
    {
      $set: { kind: itemKind, name: group.name, total: group.itemCount },
      $inc: {
        seen: Number(isNew),
        known: Number(Boolean(next?.known)) - Number(Boolean(card?.known)),
        seconds,
      },
      $max: { lastAt: answeredAt },
    },
    { upsert: true, returnDocument: 'after' },
  ).lean();
  const total = group.itemCount;
  if (standing && standing.known >= total && (standing.completedOf ?? 0) < total)
    await GroupStanding.updateOne(
      { _id: standing._id },
      { completedAt: answeredAt, completedOf: total },
    );
  return { dueAt: next?.memory.due ?? null, seconds };
}
