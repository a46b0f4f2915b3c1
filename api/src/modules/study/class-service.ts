import type { Note } from '@hangil/shared/grading/notes';
import type { Id } from '../../platform/database/model';
import { Card } from './model';
import { type DayRow, GroupStanding, type StandingRow, StudyDay } from './record-model';

// What a teacher reads of several learners at once.

export type { DayRow, StandingRow };

export const standingsOf = async (
  userIds: readonly Id[],
  groupIds: readonly Id[],
): Promise<StandingRow[]> =>
  groupIds.length === 0
    ? []
    : GroupStanding.find({ userId: { $in: userIds }, groupId: { $in: groupIds } }).lean();

export async function lastStudiedBy(userIds: readonly Id[]): Promise<Map<string, Date>> {
  const rows = await StudyDay.aggregate<{ _id: Id; lastAt: Date }>([
    { $match: { userId: { $in: userIds } } },
    { $sort: { userId: 1, day: -1 } },
    { $group: { _id: '$userId', lastAt: { $first: '$lastAt' } } },
  ]);
  return new Map(rows.map(({ _id, lastAt }) => [_id.toString(), lastAt]));
}

export const daysStudiedSince = (userIds: readonly Id[], since: Date): Promise<DayRow[]> =>
  StudyDay.find({ userId: { $in: userIds }, lastAt: { $gt: since } }).lean();

export interface Troubled {
  /** The item's. */
  _id: Id;
  learners: number;
  misses: number;
  /** One list for each of those learners. */
  slips: { given: string; notes: Note[] }[][];
}

/** Items that were missed, answered since `since` and not yet won back, by how many learners. */
export const troubledItems = (
  userIds: readonly Id[],
  since: Date,
  limit: number,
): Promise<Troubled[]> =>
  Card.aggregate<Troubled>([
    {
      $match: {
        userId: { $in: userIds },
        'trouble.misses': { $gt: 0 },
        answeredAt: { $gt: since },
        shelf: { $nin: ['hidden', 'removed'] },
      },
    },
    {
      $group: {
        _id: '$itemId',
        learners: { $sum: 1 },
        misses: { $sum: '$trouble.misses' },
        slips: { $push: '$trouble.slips' },
      },
    },
    { $sort: { learners: -1, misses: -1, _id: 1 } },
    { $limit: limit },
  ]).exec();

/** How many of these learners have met each item. */
export async function metBy(
  userIds: readonly Id[],
  itemIds: readonly Id[],
): Promise<Map<string, number>> {
  const rows = await Card.aggregate<{ _id: Id; count: number }>([
    { $match: { userId: { $in: userIds }, itemId: { $in: itemIds } } },
    { $group: { _id: '$itemId', count: { $sum: 1 } } },
  ]);
  return new Map(rows.map(({ _id, count }) => [_id.toString(), count]));
}
