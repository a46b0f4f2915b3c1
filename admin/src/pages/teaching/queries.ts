import type { ResponseOf } from '@hangil/shared/http/client';
import type { AttemptsQuery, ReportsQuery } from '@hangil/shared/exams/teaching-contract';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../../providers/connection';
import { refresh } from '../../providers/query-client';

export const TEACHING = 'teaching';
export const PER_PAGE = 24;

export type StaffAttempt = ResponseOf<'GET /admin/attempts/{id}'>;

/** A mark, a regrade or a closed report changes figures on several screens. */
export const refreshTeaching = (): Promise<void> => refresh(TEACHING, 'marking', 'classes');

export function useAttempts(
  filter: Partial<Omit<AttemptsQuery, 'awaiting'>>,
): UseQueryResult<ResponseOf<'GET /admin/attempts'>> {
  const query = { perPage: PER_PAGE, ...filter };
  return useQuery({
    queryKey: [TEACHING, 'attempts', query],
    queryFn: ({ signal }) => api('GET /admin/attempts', { query, signal }),
    placeholderData: keepPreviousData,
  });
}

export function useReports(
  filter: Partial<ReportsQuery> & { resolved: boolean },
): UseQueryResult<ResponseOf<'GET /admin/question-reports'>> {
  const query = { perPage: PER_PAGE, ...filter, resolved: String(filter.resolved) };
  return useQuery({
    queryKey: [TEACHING, 'reports', query],
    queryFn: ({ signal }) => api('GET /admin/question-reports', { query, signal }),
    placeholderData: keepPreviousData,
  });
}
