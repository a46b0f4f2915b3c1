import type { Gradebook, GradebookFilter } from '@hangil/shared/classes/teaching-contract';
import type { RecordOf } from '@hangil/shared/resources';
import {
  keepPreviousData,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useAddress } from '../../components/use-address';
import { api } from '../../providers/connection';
import { useToast } from '../../providers/toast';
import { PER_PAGE, refreshTeaching, TEACHING } from '../teaching/queries';

export interface ClassProps {
  record: RecordOf<'classes'>;
}

export const ONLY = ['all', 'behind', 'withoutPlan', 'invited'] as const;

const SORTS = {
  name: { sort: 'name', order: 'ASC' },
  lowest: { sort: 'average', order: 'ASC' },
  highest: { sort: 'average', order: 'DESC' },
  fewest: { sort: 'completed', order: 'ASC' },
  idlest: { sort: 'lastStudiedAt', order: 'ASC' },
  newest: { sort: 'joinedAt', order: 'DESC' },
} as const;

export const ORDERS = ['name', 'lowest', 'highest', 'fewest', 'idlest', 'newest'] as const;

export function useGradebookFilter(): GradebookFilter {
  const { text, choice } = useAddress();
  const only = choice('only', ONLY);
  return {
    q: text('q') || undefined,
    only: only === 'all' ? undefined : only,
    ...SORTS[choice('order', ORDERS)],
  };
}

/** The page of the class's members that the address names. */
export function useGradebook(id: string): UseQueryResult<Gradebook> {
  const query = { ...useGradebookFilter(), page: useAddress().ordinal('page'), perPage: PER_PAGE };
  return useQuery({
    queryKey: [TEACHING, 'gradebook', id, query],
    queryFn: ({ signal }) =>
      api('GET /admin/classes/{id}/gradebook', { params: { id }, query, signal }),
    placeholderData: keepPreviousData,
  });
}

/** A change to a class. A refusal usually means that the class has changed, so it is read again too. */
export function useChange(
  send: () => Promise<unknown>,
  done: string,
): UseMutationResult<unknown, Error, void> {
  const toast = useToast();
  return useMutation<unknown>({
    mutationFn: send,
    onSuccess: () => toast.done(done),
    onError: toast.failed,
    onSettled: refreshTeaching,
  });
}
