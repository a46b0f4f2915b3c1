import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Notice } from '../../../components/states';
import { useWording } from '../../../providers/wording';
import { NoMatch } from '../../teaching/list-bar';
import { PagedRows } from '../../teaching/paged-rows';
import { LearnerBar } from '../learner-bar';
import { type ClassProps, useGradebook, useGradebookFilter } from '../queries';
import { JoinPanel } from './join-panel';
import { MemberRow } from './member-row';
import { PlansPanel } from './plans-panel';

export function NoMembers(): ReactNode {
  const { t } = useWording();
  const { q, only } = useGradebookFilter();
  if (q ?? only) return <NoMatch filter="only" />;
  return <Notice icon={PeopleOutlined} title={t('members.empty')} text={t('members.emptyHint')} />;
}

export function MembersTab({ record }: ClassProps): ReactNode {
  const { id, members, invited, archived } = record;
  const { t } = useWording();
  const query = useGradebook(id);
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: {
          xs: 'minmax(0, 1fr)',
          lg: archived ? '1fr' : '330px minmax(0, 1fr)',
        },
        alignItems: 'start',
        gap: 2,
      }}
    >
      {!archived && (
        <Stack spacing={2}>
          <JoinPanel record={record} />
          {members > 0 && <PlansPanel record={record} />}
        </Stack>
      )}
      <div>
        {members + invited > 0 && <LearnerBar record={record} />}
        <PagedRows
          label={t('classes.tabs.members')}
          query={query}
          empty={<NoMembers />}
          row={(row) => <MemberRow key={row.id} classId={id} row={row} />}
        />
      </div>
    </Box>
  );
}
