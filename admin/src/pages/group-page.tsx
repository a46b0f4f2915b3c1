import type { RecordOf } from '@hangil/shared/resources';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../components/facts';
import { StatusTag, WordCount } from '../components/group-labels';
import { Page } from '../components/page';
import { PublishButton } from '../components/publish-button';
import { UserText } from '../components/user-text';
import { CreateButton } from '../generator/create-button';
import { editPath } from '../generator/places';
import { RecordList } from '../generator/record-list';
import { useWording } from '../providers/wording';
import { words } from '../resources/words';
import { ExportButton } from './export-button';
import { ImportButton } from './import/import-button';

export function GroupPage({ record }: { record: RecordOf<'vocabulary-groups'> }): ReactNode {
  const { t, common } = useWording();
  const { id, name, description, itemCount } = record;
  return (
    <Page
      title={name}
      back={{ to: '/vocabulary-groups', label: t('resources.vocabulary-groups.name') }}
      intro={
        <>
          <Facts>
            <StatusTag status={record.status} />
            <WordCount count={itemCount} />
            <span>{common.languages[record.language]}</span>
            <span>{common.levels[record.level]}</span>
            <span>{t(record.free ? 'group.free' : 'group.paid')}</span>
          </Facts>
          {description && (
            <Typography sx={{ mt: 1.5, maxWidth: 680, whiteSpace: 'pre-line' }}>
              <UserText>{description}</UserText>
            </Typography>
          )}
        </>
      }
      actions={
        <>
          <Button
            variant="outlined"
            startIcon={<EditOutlined />}
            component={Link}
            to={editPath('vocabulary-groups', id)}
          >
            {t('action.editDetails')}
          </Button>
          <PublishButton record={record} prominent />
        </>
      }
    >
      {itemCount > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 2, pt: 1 }}>
          <Typography variant="h2" sx={{ flex: { xs: '1 1 100%', sm: 1 } }}>
            {t('resources.words.name')}
          </Typography>
          <CreateButton resource={words} parentId={id} variant="outlined" />
          <ImportButton groupId={id} />
          <ExportButton id={id} name={name} />
        </Box>
      )}
      <RecordList resource={words} parentId={id}>
        <ImportButton groupId={id} />
      </RecordList>
    </Page>
  );
}
