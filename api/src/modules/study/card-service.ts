import { dayIn } from '@hangil/shared/study/day';
import type { Rating } from '@hangil/shared/study/exercises';
import type { AnyBulkWriteOperation } from 'mongodb';
import type { GroupRow } from '../content/service';
import { shelfOf } from './items-service';
import { Answer, type AnswerRow, type CardRow } from './model';
import type { DayRow, StandingRow } from './record-model';
import { afterReview, type CardState, replay, type Review } from './schedule';

/** A longer wait between two answers was a pause, and not time spent. */
const LONGEST_ANSWER_SECONDS = 120;

export type Entry = Omit<AnswerRow, '_id' | 'seconds' | 'dueAt'>;

export interface Given {
  entry: Entry;
  group: GroupRow;
  timeZone: string;
}

/** The rows that an answer moves, as they stood before it. */
export interface Before {
  card: CardRow | undefined;
  day: DayRow | undefined;
  standing: StandingRow | undefined;
}

export interface Effects extends Pick<AnswerRow, 'dueAt' | 'seconds'> {
  card?: AnyBulkWriteOperation;
  day?: AnyBulkWriteOperation;
  standing?: AnyBulkWriteOperation;
}

/** An answer that arrives after a later one, as from a phone that was offline, takes its place in the log. */
async function nextState(
  card: CardState | undefined,
  review: Entry & Review & { rating: Rating },
): Promise<{ next: CardState; firstOfDay: boolean }> {
  if (!card || review.answeredAt >= card.answeredAt) {
    return { next: afterReview(card, review), firstOfDay: card?.reviewedOn !== review.day };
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

/** How an answer moves its card, and the totals of its day and its group. It writes nothing. */
export async function effectsOf(
  { entry, group, timeZone }: Given,
  before: Before,
): Promise<Effects> {
  const { userId, itemKind, itemId, groupId, itemText, rating, verdict, notes, answeredAt, day } =
    entry;
  const { card, standing } = before;
  const moved = rating && (await nextState(card, { ...entry, rating }));
  const next = moved?.next ?? card;
  const dueAt = next?.memory.due ?? null;
  if (!moved && verdict === 'retry' && !notes.some(({ code }) => code === 'cannot-tell'))
    return { dueAt, seconds: 0 };

  const isNew = Boolean(moved && !card);
  const isReview = card && moved?.firstOfDay;
  const cleared = Number(Boolean(isReview && dayIn(timeZone, card.memory.due) <= day));
  const mistakes = verdict === 'wrong' ? notes.map(({ code }) => [`mistakes.${code}`, 1]) : [];
  const waited = Math.round(
    (answeredAt.getTime() - (before.day?.lastAt ?? answeredAt).getTime()) / 1000,
  );
  const seconds = waited > 0 && waited <= LONGEST_ANSWER_SECONDS ? waited : 0;
  const known = Number(Boolean(next?.known)) - Number(Boolean(card?.known));
  const total = group.itemCount;
  const completes = (standing?.known ?? 0) + known >= total && (standing?.completedOf ?? 0) < total;

  const totals = {
    $inc: {
      introduced: Number(isNew),
      reviewed: Number(Boolean(isReview)),
      cleared,
      ...Object.fromEntries(mistakes),
    },
    $min: { firstAt: answeredAt },
    $max: { lastAt: answeredAt },
  };
  const progress = {
    $set: {
      kind: itemKind,
      name: group.name,
      total,
      ...(completes && { completedAt: answeredAt, completedOf: total }),
    },
    $inc: { seen: Number(isNew), known, seconds },
    $max: { lastAt: answeredAt },
  };
  const replacement = {
    userId,
    itemKind,
    itemId,
    groupId,
    itemText,
    shelf: shelfOf(group),
    ...moved?.next,
  };
  return {
    dueAt,
    seconds,
    card:
      moved &&
      (card
        ? { replaceOne: { filter: { _id: card._id }, replacement } }
        : { insertOne: { document: replacement } }),
    day: {
      updateOne: {
        filter: before.day ? { _id: before.day._id } : { userId, day },
        update: totals,
        upsert: true,
      },
    },
    standing: {
      updateOne: {
        filter: standing ? { _id: standing._id } : { userId, groupId },
        update: progress,
        upsert: true,
      },
    },
  };
}
