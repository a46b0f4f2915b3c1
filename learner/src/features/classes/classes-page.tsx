import GroupsRounded from '@mui/icons-material/GroupsRounded';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { MoreButton } from '../../components/more-button';
import { Page } from '../../components/page';
import { Notice, Pending } from '../../components/states';
import { api } from '../../lib/api';
import { CLASSES_KEY } from '../../lib/assignments';
import { useAuth } from '../../lib/auth';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { usePages } from '../../lib/use-pages';
import { ClassSection } from './class-section';
import { CodeForm } from './code-form';
import { ForStaff } from './for-staff';

function OwnClasses(): ReactNode {
  const t = useNamespace('classes');
  const { t: app } = useWording();
  const { items, list } = usePages([...CLASSES_KEY, 'list'], (page) =>
    api('GET /classes', { query: { page } }),
  );
  return (
    <Page title={app('nav.classes')} lead={t('list.lead')}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 340px' },
          alignItems: 'start',
          gap: { xs: 2, md: 4 },
        }}
      >
        <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
          {!items && <Pending title={t('list.failed')} error={list.error} retry={list.refetch} />}
          {items?.length === 0 && (
            <Box sx={{ my: { xs: -6, md: -2 } }}>
              <Notice icon={<GroupsRounded />} title={t('list.none')} text={t('list.noneText')} />
            </Box>
          )}
          {items?.map((schoolClass) => (
            <ClassSection key={schoolClass.id} schoolClass={schoolClass} />
          ))}
          <MoreButton list={list} />
        </Box>
        <CodeForm />
      </Box>
    </Page>
  );
}

export function ClassesPage(): ReactNode {
  return useAuth().user?.role === 'student' ? <OwnClasses /> : <ForStaff />;
}
