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

export const profileQuery = queryOptions({
  queryKey: ['profile'],
  queryFn: () => api('GET /profile'),
  meta: { quiet: true },
});
