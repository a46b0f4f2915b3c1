import { queryOptions } from '@tanstack/react-query';
import { api } from '../../lib/api';

export const homeQuery = queryOptions({
  queryKey: ['home'],
  queryFn: () => api('GET /home'),
  meta: { quiet: true },
});

export const takesTransfersQuery = queryOptions({
  queryKey: ['takes-transfers'],
  queryFn: async () =>
    (await api('GET /payment-methods')).items.some(({ method, flow }) => method === 'bank' && flow),
  meta: { quiet: true },
});

export const ownReviewQuery = queryOptions({
  queryKey: ['review'],
  queryFn: () => api('GET /review'),
  meta: { quiet: true },
});

/** Under a key of its own, or the profile's forms would start from this copy. */
export const participationQuery = queryOptions({
  queryKey: ['participation'],
  queryFn: () => api('GET /profile'),
  meta: { quiet: true },
});
