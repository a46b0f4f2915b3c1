export const LEARNING_STATUSES = ['notStarted', 'inProgress', 'completed'] as const;
export type LearningStatus = (typeof LEARNING_STATUSES)[number];

/** How many of a group's items a learner has met, and how many of those they last answered rightly. */
export interface Standing {
  seen: number;
  known: number;
}

/** The one rule behind every page that shows a group's progress. */
export function statusOf({ seen, known }: Standing, total: number): LearningStatus {
  if (seen === 0) return 'notStarted';
  return known >= total ? 'completed' : 'inProgress';
}
