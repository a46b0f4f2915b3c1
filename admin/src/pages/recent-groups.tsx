import type { ContentKind } from '@hangil/shared/content/constants';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { GroupRows } from '../components/group-rows';
import { type Group, groupsOf } from '../components/groups';
import { Failed, Loading, Notice } from '../components/states';
import { useWording } from '../providers/wording';
import { vocabularyGroups } from '../resources/groups';

const SHOWN = 5;

function useLatest(kind: ContentKind): {
  groups?: (Group & { kind: ContentKind })[];
  error: Error | null;
} {
  const { data, error } = useGetList<Group>(groupsOf(kind), {
    sort: { field: 'updatedAt', order: 'DESC' },
    pagination: { page: 1, perPage: SHOWN },
  });
  return { groups: data?.map((group) => ({ ...group, kind })), error };
}

export function RecentGroups(): ReactNode {
  const { t } = useWording();
  const queryClient = useQueryClient();
  const vocabulary = useLatest('vocabulary');
  const grammar = useLatest('grammar');
  const error = vocabulary.error ?? grammar.error;
  const wording = 'resources.vocabulary-groups';
  if (error) {
    // The counts above will have failed with it.
    const retry = (): Promise<void> => queryClient.invalidateQueries();
    return <Failed title={t(`${wording}.loadFailed`)} error={error} retry={retry} />;
  }
  if (!vocabulary.groups || !grammar.groups) return <Loading />;
  const groups = [...vocabulary.groups, ...grammar.groups]
    .toSorted((one, other) => other.updatedAt.localeCompare(one.updatedAt))
    .slice(0, SHOWN);
  if (groups.length > 0) return <GroupRows label={t('home.recent')} groups={groups} />;
  return (
    <Notice
      icon={vocabularyGroups.icon}
      title={t(`${wording}.empty`)}
      text={t(`${wording}.emptyHint`)}
    />
  );
}
