import type { RecordOf } from '@hangil/shared/resources';
import { Box } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { GroupRows } from '../components/group-rows';
import { Page } from '../components/page';
import { Panel } from '../components/panel';
import { Failed, Loading, Notice } from '../components/states';
import { CreateButton } from '../generator/create-button';
import { mayOpen } from '../providers/auth-provider';
import { useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { users } from '../resources/users';
import { vocabularyGroups } from '../resources/vocabulary-groups';
import { words } from '../resources/words';
import { HomeCounts } from './home-counts';
import { ImportButton } from './import/import-button';

function RecentGroups(): ReactNode {
  const { t } = useWording();
  const queryClient = useQueryClient();
  const { data, error } = useGetList<RecordOf<'vocabulary-groups'>>('vocabulary-groups', {
    sort: { field: 'updatedAt', order: 'DESC' },
    pagination: { page: 1, perPage: 5 },
  });
  const wording = 'resources.vocabulary-groups';
  if (error) {
    // The counts above will have failed with it.
    const retry = (): Promise<void> => queryClient.invalidateQueries();
    return <Failed title={t(`${wording}.loadFailed`)} error={error} retry={retry} />;
  }
  if (!data) return <Loading />;
  if (data.length > 0) return <GroupRows groups={data} />;
  return (
    <Notice
      icon={vocabularyGroups.icon}
      title={t(`${wording}.empty`)}
      text={t(`${wording}.emptyHint`)}
    />
  );
}

export function HomePage(): ReactNode {
  const { t } = useWording();
  const { name, role } = useUser();
  return (
    <Page title={t('home.title')} intro={t('home.greeting', { name })}>
      <HomeCounts />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '330px minmax(0, 1fr)' },
          alignItems: 'start',
          gap: 2,
        }}
      >
        <Panel title={t('home.next')} hint={t('home.nextHint')}>
          <Box sx={{ display: 'grid', gap: 1, '& > a': { justifyContent: 'flex-start' } }}>
            <ImportButton variant="contained" />
            <CreateButton resource={vocabularyGroups} variant="outlined" />
            <CreateButton resource={words} variant="outlined" />
            {mayOpen(role, users.name) && <CreateButton resource={users} variant="outlined" />}
          </Box>
        </Panel>
        <Panel title={t('home.recent')}>
          <RecentGroups />
        </Panel>
      </Box>
    </Page>
  );
}
