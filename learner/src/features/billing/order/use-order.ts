import type { Order } from '@hangil/shared/billing/schemas';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import { api } from '../../../lib/api';
import { queryClient } from '../../../lib/query-client';
import { BILLING_KEY, refreshBilling } from '../queries';
import { stageOf } from './stage';

/** Money mostly comes in the first minutes. A page left open longer asks less often. */
const POLL = { eagerTimes: 40, eagerMs: 3000, laterMs: 15_000 };

export interface WatchedOrder extends Order {
  /** The provider was asked about it, and did not answer. */
  unanswered?: boolean;
}

const keyOf = (id: string): string[] => [BILLING_KEY, 'order', id];

/** What the address says after a provider's page proves nothing, so the server asks the provider. */
async function fetchOrder(id: string): Promise<WatchedOrder> {
  const order = await api('GET /orders/{id}', { params: { id } });
  if (!order.payUrl) return order;
  return api('POST /orders/{id}/check', { params: { id } }).catch(() => ({
    ...order,
    unanswered: true,
  }));
}

/** An order, kept up to date for as long as it can still be paid. */
export function useOrder(id: string): UseQueryResult<WatchedOrder> {
  const query = useQuery({
    queryKey: keyOf(id),
    queryFn: () => fetchOrder(id),
    refetchOnWindowFocus: 'always',
    refetchInterval({ state: { data, dataUpdateCount } }) {
      if (!data || (data.status !== 'pending' && stageOf(data) !== 'review')) return false;
      return dataUpdateCount < POLL.eagerTimes ? POLL.eagerMs : POLL.laterMs;
    },
    gcTime: 0,
    meta: { quiet: true },
  });
  const { refetch } = query;
  // A page that comes back from the browser's history cache may get no focus event.
  useEffect(() => {
    const onShow = (): void => void refetch();
    window.addEventListener('pageshow', onShow);
    return () => window.removeEventListener('pageshow', onShow);
  }, [refetch]);
  return query;
}

export function useOrderAction(
  id: string,
  action: 'claim' | 'cancel',
): UseMutationResult<Order, Error, void> {
  return useMutation({
    mutationFn: () => api(`POST /orders/{id}/${action}`, { params: { id } }),
    async onSuccess(order) {
      // A poll that set out earlier would bring back the old state.
      await queryClient.cancelQueries({ queryKey: keyOf(id) });
      queryClient.setQueryData(keyOf(id), order);
    },
    onError: refreshBilling,
  });
}
