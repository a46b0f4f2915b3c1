import { dayIn } from '@hangil/shared/study/day';
import type { Preferences } from '@hangil/shared/today/contract';
import type { Context } from '../../platform/context';
import { readSettings } from '../settings/service';
import { StudyPreferences } from './record-model';

const DEFAULTS: Preferences = {
  dailyGoal: 20,
  newPerDay: 10,
  timeZone: null,
  courseId: null,
  examDate: null,
};

async function preferencesOf(userId: string): Promise<Preferences> {
  return {
    ...DEFAULTS,
    ...(await StudyPreferences.findById(userId).select('-_id').lean<Partial<Preferences>>()),
  };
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
