import { addDays, daysBetween } from '../study/day';

/** The first is what the dashboard opens with. */
export const PRESETS = ['last30', 'last7', 'last90', 'last365', 'thisMonth', 'lastMonth'] as const;
export type Preset = (typeof PRESETS)[number];

export const STEPS = ['day', 'week', 'month'] as const;
export type Step = (typeof STEPS)[number];

export const LONGEST_RANGE_DAYS = 1096;

/** Calendar days as YYYY-MM-DD, both included. */
export interface Days {
  from: string;
  to: string;
}

export const lengthOf = ({ from, to }: Days): number => daysBetween(from, to) + 1;

const monthUpTo = (to: string): Days => ({ from: `${to.slice(0, 8)}01`, to });
const daysUpTo = (to: string, count: number): Days => ({ from: addDays(to, 1 - count), to });

export function presetDays(preset: Preset, today: string): Days {
  if (preset === 'thisMonth') return monthUpTo(today);
  if (preset === 'lastMonth') return monthUpTo(addDays(monthUpTo(today).from, -1));
  return daysUpTo(today, { last7: 7, last30: 30, last90: 90, last365: 365 }[preset]);
}

export const daysBefore = (days: Days): Days => daysUpTo(addDays(days.from, -1), lengthOf(days));

/** At most 45 bars, which a phone can still show apart. */
export function stepOf(days: Days): Step {
  const length = lengthOf(days);
  return length <= 45 ? 'day' : length <= 210 ? 'week' : 'month';
}

const OPENS: Record<Step, (day: string) => boolean> = {
  day: () => true,
  week: (day) => new Date(day).getUTCDay() === 1,
  month: (day) => day.endsWith('-01'),
};

/** Weeks start on Monday. The first and last part hold only the days that are in the range. */
export function cut(days: Days, step: Step): Days[] {
  const parts: Days[] = [];
  for (let day = days.from; day <= days.to; day = addDays(day, 1)) {
    const last = parts.at(-1);
    if (last && !OPENS[step](day)) last.to = day;
    else parts.push({ from: day, to: day });
  }
  return parts;
}
