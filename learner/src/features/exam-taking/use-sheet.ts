import type { Attempt } from '@hangil/shared/exams/attempt';
import { given, queueEntry } from '../../lib/exam/exam-queue';
import { useStore } from '../../lib/store';
import type { ServerClock } from './server-clock';
import { merged, type Sheet } from './sheet';

export function useSheet(userId: string, attempt: Attempt, clock: ServerClock): Sheet {
  const { answers, flags } = merged(attempt, Object.values(useStore(given)));
  const attemptId = attempt.id;
  return {
    answerTo: (questionId) => answers[questionId]?.value,
    isFlagged: (questionId) => flags.has(questionId),
    answer(questionId, value) {
      const answeredAt = clock.stamp(answers[questionId]?.answeredAt);
      queueEntry(userId, { attemptId, questionId, answeredAt, value });
    },
    flag: (questionId, flagged) =>
      queueEntry(userId, { attemptId, questionId, answeredAt: clock.stamp(), flagged }),
  };
}
