import { hasAccess } from '@hangil/shared/users/roles';
import { courses } from '../resources/courses';
import { grammarGroups, vocabularyGroups } from '../resources/groups';
import { ClassCards } from './dashboard/class-cards';
import { SchoolReadiness } from './dashboard/readiness';
import { SchoolFigures } from './dashboard/school-figures';
import { RecentGroups } from './recent-groups';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Page } from '../components/page';
import { Panel } from '../components/panel';
import { CreateButton } from '../generator/create-button';
import { mayOpen } from '../providers/auth-provider';
import { useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { users } from '../resources/users';
import { words } from '../resources/words';
import { HomeCounts } from './home-counts';
import { ImportButton } from './import/import-button';
import { WaitingWork } from './teaching/waiting-work';
import { WaitingRecords } from './waiting-records';

/** Joins the notes, however many there are. */
const ONE_BLOCK = {
  mb: 2,
  borderRadius: '14px',
  overflow: 'hidden',
  '&:empty': { display: 'none' },
  '&& > *': { mb: 0, borderRadius: 0 },
  '&& > * + *': { mt: '2px' },
};

export function HomePage(): ReactNode {
  const { t } = useWording();
  const { name, role } = useUser();
  const isAdmin = hasAccess(role, 'admin');
  return (
    <Page title={t('home.title')} intro={t('home.greeting', { name })}>
      <Box sx={ONE_BLOCK}>
        <WaitingRecords />
        <WaitingWork />
      </Box>
      {isAdmin && <SchoolReadiness />}
      {isAdmin ? <SchoolFigures /> : <ClassCards />}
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
            <ImportButton kind="vocabulary" variant="contained" />
            <ImportButton kind="grammar" />
            <ImportButton kind="exam" />
            <CreateButton resource={vocabularyGroups} variant="outlined" />
            <CreateButton resource={words} variant="outlined" />
            <CreateButton resource={grammarGroups} variant="outlined" />
            <CreateButton resource={courses} variant="outlined" />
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
