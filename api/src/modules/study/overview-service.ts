import type { ContentKind } from '@hangil/shared/content/constants';
import { NOTE_CODES } from '@hangil/shared/grading/notes';
import { CALENDAR_WEEKS, MISTAKE_DAYS, type Overview } from '@hangil/shared/progress/contract';
import { addDays, startOfDay } from '@hangil/shared/study/day';
import { Types } from 'mongoose';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { openShelves } from './items-service';
import { Card, type Shelf } from './model';
import { type Calendar, calendarOf } from './preferences-service';
import { type DayRow, GroupStanding, StudyDay } from './record-model';
import { streakOn } from './record-service';

const FORECAST_DAYS = 7;

/** A deleted item has already left its standing, but a deleted group's standing stays as history. */
async function knownBy(userId: string): Promise<Overview['known']> {
  const sums = await GroupStanding.aggregate<{ _id: ContentKind; known: number }>([
    { $match: { userId: new Types.ObjectId(userId), removed: { $ne: true } } },
    { $group: { _id: '$kind', known: { $sum: '$known' } } },
  ]);
  const of = (kind: ContentKind): number => sums.find(({ _id }) => _id === kind)?.known ?? 0;
  return { vocabulary: of('vocabulary'), grammar: of('grammar') };
}

async function forecastOf(
  userId: string,
  { timeZone, today }: Calendar,
  shelves: Shelf[],
): Promise<Overview['forecast']> {
  const days = Array.from({ length: FORECAST_DAYS }, (_, ahead) => addDays(today, ahead));
  // Today reaches back to take in what is overdue.
  const startOf = (day: string): Date => (day === today ? new Date(0) : startOfDay(timeZone, day));
  const starts = days.map(startOf);
  const end = startOf(addDays(today, FORECAST_DAYS));
  const buckets = await Card.aggregate<{ _id: Date; count: number }>([
    {
      $match: {
        userId: new Types.ObjectId(userId),
        shelf: { $in: shelves },
        'memory.due': { $lt: end },
      },
    },
    { $bucket: { groupBy: '$memory.due', boundaries: [...starts, end] } },
  ]);
  const counts = new Map<number | undefined, number>(
    buckets.map(({ _id, count }) => [_id.getTime(), count]),
  );
  return days.map((day, at) => ({ day, due: counts.get(starts[at]?.getTime()) ?? 0 }));
}

function commonestMistakes(days: readonly DayRow[]): Overview['mistakes'] {
  return NOTE_CODES.map((code) => ({
    code,
    count: days.reduce((sum, { mistakes }) => sum + (mistakes?.[code] ?? 0), 0),
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

export async function overviewOf(ctx: Context, caller: Caller): Promise<Overview> {
  const userId = caller.id;
  const [calendar, shelves] = await Promise.all([
    calendarOf(ctx, userId),
    openShelves(ctx, caller),
  ]);
  const { today } = calendar;
  const [days, streak, known, forecast] = await Promise.all([
    StudyDay.find({ userId, day: { $gt: addDays(today, -7 * CALENDAR_WEEKS), $lte: today } })
      .sort({ day: 1 })
      .lean(),
    streakOn(userId, today),
    knownBy(userId),
    forecastOf(userId, calendar, shelves),
  ]);
  const lastForgotten = addDays(today, -MISTAKE_DAYS);
  return {
    today,
    streak,
    known,
    calendar: days.map(({ day, reviewed, introduced }) => ({ day, items: reviewed + introduced })),
    forecast,
    mistakes: commonestMistakes(days.filter(({ day }) => day > lastForgotten)),
  };
}
