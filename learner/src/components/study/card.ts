import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import type { Exercise } from '@hangil/shared/study/exercises';
import type { StudyItem } from '../../lib/study/deck';

/** What a run gives the card that is on screen. */
export interface CardProps {
  item: StudyItem;
  exercise: Exercise;
  /** Queues an answer for the server, and returns its id. */
  send: (attempt: Attempt) => string;
  /** Counts an answer in the run. A `retry` counts for nothing. */
  record: (id: string, attempt: Attempt, grade: Grade) => void;
  /** The learner has read the feedback. */
  onDone: () => void;
  /** Goes on with nothing recorded. */
  onSkip: () => void;
}

/** Grades an answer in the browser, sends it and counts it. */
export function submit({ item, send, record }: CardProps, attempt: Attempt): Grade {
  const grade = item.grade(attempt);
  record(send(attempt), attempt, grade);
  return grade;
}
