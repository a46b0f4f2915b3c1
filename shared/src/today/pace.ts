/** More than this in a day is not learned, only seen. */
export const MOST_NEW_PER_DAY = 40;
const MOST_REVIEW_DAYS = 7;

export const PLAN_STATES = ['onTrack', 'tooShort', 'reviewing', 'over'] as const;

interface Pace {
  state: (typeof PLAN_STATES)[number];
  /** New items a day, today included. */
  perDay: number;
  reachable: number;
}

/** In the last days before an exam, whatever has not been reviewed yet is brought forward. */
export const isReviewTime = (daysLeft: number): boolean =>
  daysLeft > 0 && daysLeft <= MOST_REVIEW_DAYS;

/**
 * Spreads the items that were unseen this morning over the days before the exam. `daysLeft` is 1
 * on its eve. A week is kept for review where that leaves enough time, and never less than a day.
 */
export function paceFor(unseen: number, daysLeft: number): Pace {
  if (daysLeft <= 0) return { state: 'over', perDay: 0, reachable: 0 };
  if (unseen === 0) return { state: 'reviewing', perDay: 0, reachable: 0 };
  const mostDays = daysLeft - 1;
  if (unseen > mostDays * MOST_NEW_PER_DAY) {
    return {
      state: 'tooShort',
      perDay: mostDays > 0 ? MOST_NEW_PER_DAY : 0,
      reachable: mostDays * MOST_NEW_PER_DAY,
    };
  }
  const days = daysLeft > MOST_REVIEW_DAYS ? daysLeft - MOST_REVIEW_DAYS : Math.ceil(mostDays / 2);
  return {
    state: 'onTrack',
    perDay: Math.min(MOST_NEW_PER_DAY, Math.ceil(unseen / days)),
    reachable: unseen,
  };
}

/** However long the absence, a day asks for no more reviews than this. An exam's pace brings more of them. */
export function mostReviewsFor({
  dailyGoal,
  examDate,
}: {
  dailyGoal: number;
  examDate: string | null;
}): number {
  return Math.max(examDate ? 120 : 30, dailyGoal * 3);
}
