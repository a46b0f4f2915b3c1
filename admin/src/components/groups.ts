import type { ContentKind } from '@hangil/shared/content/constants';
import type { RecordOf } from '@hangil/shared/resources';
import { useReference } from 'react-admin';

export type GroupsName = `${ContentKind}-groups`;
export type Group = RecordOf<GroupsName>;

export const groupsOf = (kind: ContentKind): GroupsName => `${kind}-groups`;

interface Lookup {
  group: Group | undefined;
  /** The server has no such group. */
  missing: boolean;
  failed: boolean;
}

/** Lookups made together share one request. */
export function useGroup(kind: ContentKind, id: string | null | undefined): Lookup {
  const { referenceRecord, isPending, isFetching, error } = useReference<Group>({
    reference: groupsOf(kind),
    id: id ?? '',
    options: { enabled: Boolean(id) },
  });
  const group = id ? referenceRecord : undefined;
  const failed = Boolean(error);
  return { group, failed, missing: Boolean(id) && !group && !isPending && !isFetching && !failed };
}
