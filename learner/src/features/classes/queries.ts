import type { OwnAssignment, OwnClass } from '@hangil/shared/classes/contract';
import { MAX_PER_PAGE } from '@hangil/shared/http/endpoint';
import type { UseQueryOptions } from '@tanstack/react-query';
import { api } from '../../lib/api';
import { CLASSES_KEY, waitForChange } from '../../lib/assignments';
import { queryClient } from '../../lib/query-client';

/** A class has few enough assignments to be sorted here into what is left and what is done. */
async function fetchAssignments(classId: string): Promise<OwnAssignment[]> {
  const all = new Map<string, OwnAssignment>();
  for (let page = 1; ; page++) {
    const query = { classId, page, perPage: MAX_PER_PAGE };
    const { items, total } = await api('GET /study/assignments', { query });
    for (const item of items) all.set(item.id, item);
    if (page * MAX_PER_PAGE >= total) return [...all.values()];
  }
}

export const assignmentsQuery = (classId: string): UseQueryOptions<OwnAssignment[]> => ({
  queryKey: [...CLASSES_KEY, 'assignments', classId],
  queryFn: () => fetchAssignments(classId),
  refetchOnWindowFocus: true,
  refetchInterval: ({ state }) => waitForChange(state.data, state.dataUpdatedAt),
  meta: { quiet: true },
});

/** Tries at a code are limited, so one that the form has just made is not made again. */
export const codeQuery = (code: string): UseQueryOptions<OwnClass & { joined: boolean }> => ({
  queryKey: ['class-code', code],
  queryFn: () => api('GET /classes/codes/{code}', { params: { code } }),
  staleTime: 5000,
  gcTime: 5000,
  meta: { quiet: true },
});

/** After joining or leaving, no page shows the classes as they were. */
export function forgetClasses(): Promise<void> {
  queryClient.removeQueries({ queryKey: ['class-code'], type: 'inactive' });
  queryClient.removeQueries({ queryKey: CLASSES_KEY, type: 'inactive' });
  return queryClient.invalidateQueries({ queryKey: CLASSES_KEY });
}
