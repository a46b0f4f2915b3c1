import type { Order } from '@hangil/shared/billing/schemas';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../lib/api';
import { queryClient, SITE_KEY } from '../../lib/query-client';

export const BILLING_KEY = 'billing';
/** Each screen words its own failure. */
const meta = { quiet: true };

export const planQuery = queryOptions({
  queryKey: [BILLING_KEY, 'plan'],
  queryFn: () => api('GET /subscription'),
  refetchOnWindowFocus: true,
  meta,
});

export const packagesQuery = queryOptions({
  queryKey: [BILLING_KEY, 'packages'],
  queryFn: async () => (await api('GET /packages', { query: { perPage: 100 } })).items,
  meta,
});

export const methodsQuery = queryOptions({
  queryKey: [BILLING_KEY, 'methods'],
  queryFn: async () => (await api('GET /payment-methods')).items,
  meta,
});

export const pendingQuery = queryOptions({
  queryKey: [BILLING_KEY, 'pending'],
  queryFn: async (): Promise<Order | null> =>
    (await api('GET /orders')).items.find(({ status }) => status === 'pending') ?? null,
  refetchOnWindowFocus: true,
  gcTime: 0,
  meta,
});

export const refreshBilling = (): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: [BILLING_KEY] });

/** The plan has changed, so whatever was fetched before may be wrong about what is locked. */
export function refreshAccess(): Promise<void> {
  queryClient.removeQueries({
    type: 'inactive',
    predicate: ({ queryKey }) => queryKey[0] !== SITE_KEY[0],
  });
  return queryClient.invalidateQueries();
}
