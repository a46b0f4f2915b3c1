import type { Note } from '@hangil/shared/grading/notes';
import type { Exercise, Rating } from '@hangil/shared/study/exercises';

const MISSES_TO_LIST = 2;
const CLEAN_DAYS_TO_CLEAR = 2;
const SLIPS_KEPT = 3;

export interface Slip {
  given: string;
  notes: Note[];
}

/** An item's entry in the mistake notebook. */
export interface Trouble {
  misses: number;
  /** Later days on which it was answered rightly at the first try. */
  cleanDays: number;
  slips: Slip[];
  listed: boolean;
}

interface Before {
  firstDay: string;
  reviewedOn: string;
  trouble?: Trouble;
}

/** Two misses put an item in the notebook. Only time takes it out, since a drill proves little. */
export function troubleAfter(
  card: Before | undefined,
  {
    rating,
    exercise,
    day,
    given,
    notes,
  }: Slip & { rating: Rating; exercise: Exercise; day: string },
): Trouble | undefined {
  const trouble = card?.trouble;
  if (rating !== 'again') {
    if (!trouble || card.reviewedOn === day) return trouble;
    const cleanDays = trouble.cleanDays + 1;
    return cleanDays < CLEAN_DAYS_TO_CLEAR ? { ...trouble, cleanDays } : undefined;
  }
  const isFlashcard = exercise === 'flashcard';
  // Not knowing a card on the day it is first shown is no mistake.
  if (isFlashcard && (card?.firstDay ?? day) === day) return trouble;
  const misses = (trouble?.misses ?? 0) + 1;
  const earlier = trouble?.slips ?? [];
  const slips =
    isFlashcard || !given
      ? earlier
      : [{ given, notes }, ...earlier.filter((slip) => slip.given !== given)];
  return {
    misses,
    cleanDays: 0,
    slips: slips.slice(0, SLIPS_KEPT),
    listed: misses >= MISSES_TO_LIST,
  };
}
