import { queryOptions } from '@tanstack/react-query';
import { api } from './api';

const REFRESH_MS = 60_000;

export const unreadQuery = queryOptions({
  queryKey: ['unread'],
  queryFn: async () => (await api('GET /notifications', { query: { perPage: 1 } })).unread,
  refetchInterval: REFRESH_MS,
  refetchOnWindowFocus: true,
  meta: { quiet: true },
});
