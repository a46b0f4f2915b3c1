import type { ContentKind } from '@hangil/shared/content/constants';
import type { RecordOf } from '@hangil/shared/resources';
import { useReference } from 'react-admin';

export type GroupsName = `${ContentKind}-groups`;
export type Group = RecordOf<GroupsName>;

export const groupsOf = (kind: ContentKind): GroupsName => `${kind}-groups`;

export interface Lookup<Found> {
  record: Found | undefined;
  /** The server has no such record. */
  missing: boolean;
  failed: boolean;
}

/** Lookups made together share one request. */
export function useLookup<Found extends { id: string }>(
  reference: GroupsName | 'practice-exams',
  id: string | null | undefined,
): Lookup<Found> {
  const { referenceRecord, isPending, isFetching, error } = useReference<Found>({
    reference,
    id: id ?? '',
    options: { enabled: Boolean(id) },
  });
  const record = id ? referenceRecord : undefined;
  const failed = Boolean(error);
  return {
    record,
    failed,
    missing: Boolean(id) && !record && !isPending && !isFetching && !failed,
  };
}

export function useGroup(
  kind: ContentKind,
  id: string | null | undefined,
): Omit<Lookup<Group>, 'record'> & { group: Group | undefined } {
  const { record, ...state } = useLookup<Group>(groupsOf(kind), id);
  return { group: record, ...state };
}
