import { dayIn } from '@hangil/shared/study/day';
import type { Plan, Today } from '@hangil/shared/today/contract';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../lib/api';
import { PROGRESS_KEY } from '../../lib/study/answer-queue';

export const ROUND_SIZE = 20;

export interface Day {
  today: Today;
  plan: Plan;
}

export async function fetchDay(): Promise<Day> {
  const [today, plan] = await Promise.all([
    api('GET /study/today', { query: { perPage: ROUND_SIZE } }),
    api('GET /study/plan'),
  ]);
  return { today, plan };
}

/** Fetched again on focus, since the day may have turned or another device been used. */
export const dayQuery = queryOptions({
  queryKey: [PROGRESS_KEY, 'today'],
  queryFn: fetchDay,
  refetchOnWindowFocus: true,
});

export const coursesQuery = queryOptions({
  queryKey: ['courses', 'all'],
  queryFn: () => api('GET /courses', { query: { perPage: 100 } }),
  meta: { quiet: true },
});

/** Reviews that wait, with those brought forward for an exam. */
export function reviewCount({ today, plan }: Day): number {
  // Those that are due anyway are in `total` already, unless the day's share is used up.
  const early = plan.lastReviews.filter(
    ({ dueAt }) => dayIn(today.timeZone, new Date(dueAt)) > today.day,
  );
  return Math.max(today.total + early.length, plan.lastReviews.length);
}
