import { type Ending, ENDING_DAYS, type EndingQuery } from '@hangil/shared/dashboard/contract';
import { addDays, dayIn, startOfDay } from '@hangil/shared/study/day';
import type { Context } from '../../platform/context';
import { pageIn } from '../../platform/database/list';
import { periodsEnding } from '../billing/figures-service';
import { readSettings } from '../settings/service';
import { studentsAmong } from '../users/figures-service';
import { peopleOf } from '../users/service';

export async function endingSoon(ctx: Context, query: EndingQuery): Promise<Ending> {
  const [{ timezone }, now] = [await readSettings(ctx), ctx.clock.now()];
  const today = dayIn(timezone, now);
  const periods = await periodsEnding(now, startOfDay(timezone, addDays(today, ENDING_DAYS)));
  // Periods outlive their account, and staff need none.
  const students = new Set((await studentsAmong(periods.map(({ userId }) => userId))).map(String));
  const ending = periods
    .filter(({ userId }) => students.has(userId.toString()))
    .map((period) => ({
      ...period,
      kind: period.method === 'user_register' ? 'trial' : 'plan',
      endsOn: dayIn(timezone, period.endsAt),
    }));

  const chosen = ending.filter(({ kind }) => kind === query.kind);
  const page = pageIn(chosen, query);
  const personOf = await peopleOf(page.map(({ userId }) => userId));
  return {
    total: chosen.length,
    items: page.flatMap(({ _id, userId, endsAt, endsOn, cancelledAt }) => {
      const learner = personOf(userId);
      const shown = { id: _id.toString(), endsAt: endsAt.toISOString(), endsOn };
      return learner ? { ...shown, learner, cancelled: Boolean(cancelledAt) } : [];
    }),
    days: Array.from({ length: ENDING_DAYS }, (_, at) => {
      const day = addDays(today, at);
      const all = ending.filter(({ endsOn }) => endsOn === day);
      const trial = all.filter(({ kind }) => kind === 'trial').length;
      return { day, plan: all.length - trial, trial };
    }),
  };
}
