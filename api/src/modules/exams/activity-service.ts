import type { Id } from '../../platform/database/model';
import type { Span } from '../../platform/database/span';
import { Attempt } from './attempt-model';

const FULL_MARKS_POINTS = 50;

export const hasSatAnExam = async (userId: string): Promise<boolean> =>
  Boolean(await Attempt.exists({ userId, status: 'submitted' }));

/** Only a timed attempt that was the learner's first look at that exam's keys earns any, and none at a class's own exam. */
export const examPointsSince = (since: Date): Promise<{ _id: Id; points: number }[]> =>
  Attempt.aggregate<{ _id: Id; points: number }>([
    {
      $match: {
        'submission.at': { $gt: since },
        mode: 'timed',
        repeat: { $ne: true },
        withheldUntil: { $exists: false },
      },
    },
    {
      $group: {
        _id: '$userId',
        points: {
          $sum: {
            $round: {
              $multiply: [
                FULL_MARKS_POINTS,
                { $divide: ['$submission.score', '$submission.maxScore'] },
              ],
            },
          },
        },
      },
    },
  ]).exec();

export async function satAnExamIn(span: Span): Promise<Id[]> {
  const [sat] = await Attempt.aggregate<{ ids: Id[] }>([
    { $match: { 'submission.at': span } },
    { $group: { _id: null, ids: { $addToSet: '$userId' } } },
  ]);
  return sat?.ids ?? [];
}
