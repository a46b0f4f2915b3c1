import type { ContentKind } from '@hangil/shared/content/constants';
import { type Group, groupsOf } from '../components/groups';
import { StarterNotice } from '../components/starter-note';
import type { Described, StoredRow } from '../generator/definition';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Button, Typography } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../components/facts';
import { StatusTag, ItemCount } from '../components/group-labels';
import { Page } from '../components/page';
import { PublishButton } from '../components/publish-button';
import { UserText } from '../components/user-text';
import { CreateButton } from '../generator/create-button';
import { editPath, useListOf } from '../generator/places';
import { RecordList } from '../generator/record-list';
import { shownName, translated } from '../providers/translated';
import { useWording } from '../providers/wording';
import { ImportButton } from './import/import-button';

export interface GroupContents<Row extends StoredRow> {
  kind: ContentKind;
  items: Described<Row>;
  /** An export that can be imported again, in place of the list's. */
  exporter?: ComponentType<{ id: string; name: string }>;
}

export function GroupPage<Row extends StoredRow>(
  props: GroupContents<Row> & { record: Group },
): ReactNode {
  const { kind, items, exporter: Exporter, record } = props;
  const groups = groupsOf(kind);
  const { t, common } = useWording();
  const { id, itemCount } = record;
  const [name, description] = [shownName(record), translated('description', record)];
  return (
    <Page
      title={name}
      back={useListOf(groups)}
      intro={
        <>
          <Facts>
            <StatusTag status={record.status} />
            <ItemCount kind={kind} count={itemCount} />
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
            to={editPath(groups, id)}
          >
            {t('action.editDetails')}
          </Button>
          <PublishButton resource={groups} record={record} prominent />
        </>
      }
    >
      <StarterNotice resource={groups} record={record} />
      {itemCount > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 2, pt: 1 }}>
          <Typography variant="h2" sx={{ flex: { xs: '1 1 100%', sm: 1 } }}>
            {t(`resources.${items.name}.name`)}
          </Typography>
          <CreateButton resource={items} parentId={id} variant="outlined" />
          <ImportButton kind={kind} groupId={id} />
        </Box>
      )}
      <RecordList
        resource={items}
        parentId={id}
        exporter={Exporter && <Exporter id={id} name={name} />}
      >
        <ImportButton kind={kind} groupId={id} />
      </RecordList>
    </Page>
  );
}
