import type { Exercise, Rating } from '@hangil/shared/study/exercises';
import { type Card, createEmptyCard, fsrs, type Grade, Rating as FsrsRating } from 'ts-fsrs';
import { type Slip, type Trouble, troubleAfter } from './trouble';

export interface CardState {
  /** Whether the latest answer was right. */
  known: boolean;
  answeredAt: Date;
  firstDay: string;
  /** It has been answered on a later day than its first. */
  revisited: boolean;
  trouble?: Trouble;
  /** The last days on which an answer, and a miss, moved the schedule. */
  reviewedOn: string;
  missedOn?: string;
  memory: Card;
}

export interface Review extends Slip {
  exercise: Exercise;
  rating: Rating;
  answeredAt: Date;
  day: string;
}

// No fuzz, so that the same log always gives the same dates. No steps of minutes, because a
// round of learning already brings a miss back.
const scheduler = fsrs({ enable_fuzz: false, enable_short_term: false });

const GRADES: Record<Rating, Grade> = {
  again: FsrsRating.Again,
  hard: FsrsRating.Hard,
  good: FsrsRating.Good,
  easy: FsrsRating.Easy,
};

/** Of a day's answers, only the first and the first miss move the schedule: drilling cannot inflate it. */
export function afterReview(card: CardState | undefined, review: Review): CardState {
  const { rating, answeredAt, day } = review;
  const missed = rating === 'again';
  const firstDay = card?.firstDay ?? day;
  const latest = {
    known: !missed,
    answeredAt,
    firstDay,
    revisited: day !== firstDay,
    trouble: troubleAfter(card, review),
  };
  const memory: Card = card?.memory ?? createEmptyCard(answeredAt);
  const { reviewedOn, missedOn } = card ?? {};
  if (reviewedOn === day && (!missed || missedOn === day))
    return { ...latest, memory, reviewedOn, missedOn };
  return {
    ...latest,
    reviewedOn: day,
    missedOn: missed ? day : missedOn,
    memory: scheduler.next(memory, answeredAt, GRADES[rating]).card,
  };
}

/** The card that a whole log gives, in whatever order its answers arrived. */
export function replay(reviews: readonly Review[]): CardState | undefined {
  return reviews
    .toSorted((a, b) => a.answeredAt.getTime() - b.answeredAt.getTime())
    .reduce<CardState | undefined>(afterReview, undefined);
}
