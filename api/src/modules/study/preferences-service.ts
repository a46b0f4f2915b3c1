import { dayIn } from '@hangil/shared/study/day';
import type { Preferences } from '@hangil/shared/today/contract';
import type { Context } from '../../platform/context';
import { readSettings } from '../settings/service';
import { StudyPreferences } from './record-model';
import { rowById } from '../../platform/database/gathered';

const DEFAULTS: Preferences = {
  dailyGoal: 20,
  newPerDay: 10,
  timeZone: null,
  courseId: null,
  examDate: null,
  reminderHour: null,
};

const findPreferences = rowById(StudyPreferences, '-reminderDay');

async function preferencesOf(userId: string): Promise<Preferences> {
  const row = await findPreferences(userId);
  if (!row) return DEFAULTS;
  const { _id, ...chosen } = row;
  return { ...DEFAULTS, ...chosen };
}

export async function savePreferences(
  userId: string,
  changes: Partial<Preferences>,
): Promise<Preferences> {
  await StudyPreferences.updateOne({ _id: userId }, { $set: changes }, { upsert: true });
  return preferencesOf(userId);
}

export interface Calendar {
  preferences: Preferences;
  /** The learner's own, else the school's. */
  timeZone: string;
  today: string;
}

export async function calendarOf(ctx: Context, userId: string): Promise<Calendar> {
  const preferences = await preferencesOf(userId);
  const timeZone = preferences.timeZone ?? (await readSettings(ctx)).timezone;
  return { preferences, timeZone, today: dayIn(timeZone, ctx.clock.now()) };
}

interface ReminderWish {
  userId: string;
  hour: number;
  timeZone: string | null;
  /** Empty before the first. */
  decidedOn: string;
}

export async function reminderWishes(): Promise<ReminderWish[]> {
  const rows = await StudyPreferences.find({ reminderHour: { $ne: null } }).lean();
  return rows.map(({ _id, reminderHour, timeZone, reminderDay }) => ({
    userId: _id.toString(),
    hour: reminderHour ?? 0,
    timeZone: timeZone ?? null,
    decidedOn: reminderDay ?? '',
  }));
}

/** True once for a day, and only while the learner still wants reminders. */
export async function claimReminder(userId: string, day: string): Promise<boolean> {
  const { matchedCount } = await StudyPreferences.updateOne(
    { _id: userId, reminderHour: { $ne: null }, reminderDay: { $not: { $gte: day } } },
    { reminderDay: day },
  );
  return matchedCount > 0;
}

/** Stores nothing for someone whose account is gone. */
export async function stopReminders(userId: string): Promise<void> {
  await StudyPreferences.updateOne({ _id: userId }, { reminderHour: null });
}
