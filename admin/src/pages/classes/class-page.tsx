import EditOutlined from '@mui/icons-material/EditOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AddressTabs } from '../../components/address-tabs';
import { Facts } from '../../components/facts';
import { Page } from '../../components/page';
import { UserText } from '../../components/user-text';
import { WaitingNote } from '../../components/waiting-note';
import { CreateButton } from '../../generator/create-button';
import { editPath, resourcePath, useListOf } from '../../generator/places';
import { RecordList } from '../../generator/record-list';
import { dataProvider } from '../../providers/data-provider';
import { useWording } from '../../providers/wording';
import { assignments } from '../../resources/assignments';
import { Asking } from './asking';
import { ForgettingTab } from './forgetting/forgetting-tab';
import { GradebookTab } from './gradebook/gradebook-tab';
import { MembersTab } from './members/members-tab';
import type { ClassProps } from './queries';

function ArchiveButton({ record }: ClassProps): ReactNode {
  const { t } = useWording();
  const { id, name, archived } = record;
  const change = archived ? 'restore' : 'archive';
  const send = (): Promise<unknown> =>
    dataProvider.update('classes', { id, data: { archived: !archived }, previousData: record });
  return (
    <Asking change={change} name={name} send={send}>
      {(ask) => (
        <Button variant="outlined" onClick={ask}>
          {t(`classChanges.${change}.action`)}
        </Button>
      )}
    </Asking>
  );
}

export function ClassPage({ record }: ClassProps): ReactNode {
  const { id, name, description, archived, toMark } = record;
  const { t, common } = useWording();
  const panels = [
    ['members', <MembersTab key={id} record={record} />],
    ['assignments', <RecordList key={id} resource={assignments} parentId={id} />],
    ['gradebook', <GradebookTab key={id} record={record} />],
    ['forgetting', <ForgettingTab key={id} record={record} />],
  ] as const;

  return (
    <Page
      title={name}
      back={useListOf('classes')}
      intro={
        <>
          <Facts>
            <span>{t('classes.memberCount', { count: record.members })}</span>
            <span>{common.languages[record.language]}</span>
            <span>
              <UserText>{record.teacherName}</UserText>
            </span>
          </Facts>
          {description && (
            <Typography sx={{ mt: 1, maxWidth: 680, whiteSpace: 'pre-line' }}>
              <UserText>{description}</UserText>
            </Typography>
          )}
        </>
      }
      actions={
        <>
          {!archived && <CreateButton resource={assignments} parentId={id} />}
          <Button
            variant="outlined"
            aria-label={t('action.editDetails')}
            component={Link}
            to={editPath('classes', id)}
            sx={{ minWidth: 0, px: 1.5, gap: 1 }}
          >
            <EditOutlined fontSize="small" />
            <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
              {t('action.editDetails')}
            </Box>
          </Button>
          <ArchiveButton record={record} />
        </>
      }
    >
      {archived && (
        <Alert severity="warning" role="note" sx={{ mb: 2 }}>
          {t('classes.archivedNote')}
        </Alert>
      )}
      {toMark > 0 && (
        <WaitingNote
          to={resourcePath('marking', { marked: false, classId: id })}
          label={t('queues.marking.go')}
        >
          {t('queues.marking.waiting', { count: toMark })}
        </WaitingNote>
      )}
      <AddressTabs
        tabs={panels.map(([tab, panel]) => ({ name: tab, label: t(`classes.tabs.${tab}`), panel }))}
      />
    </Page>
  );
}
