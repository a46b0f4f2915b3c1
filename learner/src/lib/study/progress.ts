import type { GroupProgress } from '@hangil/shared/study/contract';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../api';
import { PROGRESS_KEY } from './answer-queue';

export function useGroupProgress(id: string): UseQueryResult<GroupProgress> {
  return useQuery({
    queryKey: [PROGRESS_KEY, id],
    queryFn: () => api('GET /study/groups/{id}/progress', { params: { id } }),
  });
}
