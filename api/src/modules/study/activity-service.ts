import type { Id } from '../../platform/database/model';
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
