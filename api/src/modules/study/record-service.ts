import { addDays } from '@hangil/shared/study/day';
import type { Standing } from '@hangil/shared/study/standing';
import type { Id } from '../../platform/database/model';
import { type DayRow, GroupStanding, StudyDay } from './record-model';

/** A learner's standing in each of these groups, in one query. */
export async function standingsIn(
  userId: string,
  groupIds: readonly Id[],
): Promise<(groupId: Id) => Standing> {
  const rows = await GroupStanding.find({ userId, groupId: { $in: groupIds } }).lean();
  const byGroup = new Map(rows.map((row) => [row.groupId.toString(), row]));
  return (groupId) => {
    const { seen = 0, known = 0 } = byGroup.get(groupId.toString()) ?? {};
    return { seen, known };
  };
}

export async function doneOn(
  userId: string,
  day: string,
): Promise<Pick<DayRow, 'reviewed' | 'introduced' | 'cleared'>> {
  const {
    reviewed = 0,
    introduced = 0,
    cleared = 0,
  } = (await StudyDay.findOne({ userId, day }).lean()) ?? {};
  return { reviewed, introduced, cleared };
}

export const studiedOn = async (userId: string, day: string): Promise<boolean> =>
  Boolean(await StudyDay.exists({ userId, day }));

/** Days in a row with an answer. Today is not over, so a run that ended yesterday still stands. */
export async function streakOn(userId: string, today: string): Promise<number> {
  const days = StudyDay.find({ userId, day: { $lte: today } })
    .sort({ day: -1 })
    .select('day -_id')
    .lean();
  let [streak, expected] = [0, today];
  for await (const { day } of days.cursor({ batchSize: 30 })) {
    if (day !== expected && (streak > 0 || day !== addDays(today, -1))) break;
    [streak, expected] = [streak + 1, addDays(day, -1)];
  }
  return streak;
}
