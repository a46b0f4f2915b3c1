import type { ResourceName } from '@hangil/shared/resources';
import { useGetList } from 'react-admin';

/** How many records match, once that is known. */
export function useCount(resource: ResourceName, filter: object): number | undefined {
  return useGetList(resource, {
    filter,
    sort: { field: 'createdAt', order: 'DESC' },
    pagination: { page: 1, perPage: 1 },
  }).total;
}
