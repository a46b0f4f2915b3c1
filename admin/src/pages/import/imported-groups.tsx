import type { ContentKind } from '@hangil/shared/content/constants';
import { type Group, groupsOf } from '../../components/groups';
import { Box, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useDataProvider, useGetList } from 'react-admin';
import { Link } from 'react-router';
import { GroupRows } from '../../components/group-rows';
import { Pager } from '../../components/pager';
import { Failed, Loading } from '../../components/states';
import { pagePath } from '../../generator/places';
import { refresh } from '../../providers/query-client';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';

const PER_PAGE = 20;

/** The groups that an import filled, with the way to publish them all. */
export function ImportedGroups({ kind, ids }: { kind: ContentKind; ids: string[] }): ReactNode {
  const resource = groupsOf(kind);
  const { t } = useWording();
  const toast = useToast();
  const dataProvider = useDataProvider();
  const [page, setPage] = useState(1);
  // A page at a time, since the ids travel in the address.
  const shownIds = ids.slice((page - 1) * PER_PAGE, page * PER_PAGE);
  const { data, error, refetch } = useGetList<Group>(resource, {
    filter: { id: shownIds },
    sort: { field: 'createdAt', order: 'ASC' },
    pagination: { page: 1, perPage: PER_PAGE },
  });
  const publish = useMutation({
    mutationFn: () => dataProvider.updateMany(resource, { ids, data: { status: 'published' } }),
    onSuccess: () => toast.done(t(`imports.${kind}.published`)),
    onError: toast.failed,
    onSettled: () => refresh(resource),
  });

  if (error) {
    return <Failed title={t(`resources.${resource}.loadFailed`)} error={error} retry={refetch} />;
  }
  if (!data) return <Loading />;
  const hidden = data.some(({ status }) => status !== 'published');
  const only = ids.length === 1 ? ids[0] : undefined;
  return (
    <Box>
      <GroupRows
        label={t(`resources.${resource}.name`)}
        groups={data.map((group) => ({ ...group, kind }))}
        withPublish={!only}
      />
      {ids.length > PER_PAGE && (
        <Pager page={page} perPage={PER_PAGE} total={ids.length} onChange={setPage} />
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        {hidden && (
          <Button variant="contained" loading={publish.isPending} onClick={() => publish.mutate()}>
            {only ? t('import.publishOne') : t('import.publishAll', { count: ids.length })}
          </Button>
        )}
        <Button
          variant={hidden ? 'outlined' : 'contained'}
          component={Link}
          to={only ? pagePath(resource, only) : `/${resource}`}
        >
          {t(only ? 'import.openGroup' : 'import.openGroups')}
        </Button>
      </Box>
    </Box>
  );
}
