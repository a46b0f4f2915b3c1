import type { Id } from '../../platform/database/model';
import type { Span } from '../../platform/database/span';
import { GroupStanding, StudyDay } from './record-model';

const MOST_POINTS_A_DAY = 200;

export const hasStudied = async (userId: string): Promise<boolean> =>
  Boolean(await StudyDay.exists({ userId }));

/** One for each item that was new or due that day, so answering one again earns nothing. */
export const studyPointsSince = (since: Date): Promise<{ _id: Id; points: number }[]> =>
  StudyDay.aggregate<{ _id: Id; points: number }>([
    { $match: { lastAt: { $gt: since } } },
    {
      $group: {
        _id: '$userId',
        points: { $sum: { $min: [MOST_POINTS_A_DAY, { $add: ['$introduced', '$cleared'] }] } },
      },
    },
  ]).exec();

/** Who has worked in each group. */
export const learnersByGroupSince = (since: Date): Promise<{ _id: Id; userIds: Id[] }[]> =>
  GroupStanding.aggregate<{ _id: Id; userIds: Id[] }>([
    { $match: { lastAt: { $gt: since } } },
    { $group: { _id: '$groupId', userIds: { $push: '$userId' } } },
  ]).exec();

interface Studied {
  within: Id[];
  /** Those of them whose own day of study had begun before the span did. */
  justBefore: Id[];
}

/** Whose days of study ended in the span. It reads only an index. */
export async function studiedIn(span: Span): Promise<Studied | undefined> {
  const beganBefore = { $lt: [{ $ifNull: ['$firstAt', '$lastAt'] }, span.$gte] };
  const [studied] = await StudyDay.aggregate<Studied>([
    { $match: { lastAt: span } },
    {
      $group: {
        _id: null,
        within: { $addToSet: '$userId' },
        justBefore: { $push: { $cond: [beganBefore, '$userId', '$$REMOVE'] } },
      },
    },
  ]);
  return studied;
}
