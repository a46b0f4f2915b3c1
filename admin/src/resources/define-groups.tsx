import type { SvgIconComponent } from '@mui/icons-material';
import { type GroupsName, groupsOf } from '../components/groups';
import { ContentStatus, StarterListNote } from '../components/starter-note';
import { ImportButton } from '../pages/import/import-button';
import { shownName } from '../providers/translated';
import {
  catalogueFilters,
  detailsSection,
  nameColumn,
  translationsSection,
  catalogueDefaults,
  publishingSection,
} from './catalogue-fields';
import type { ReactNode } from 'react';
import { useRecordContext } from 'react-admin';
import { ItemCount } from '../components/group-labels';
import { PublishButton } from '../components/publish-button';
import { defineResource, type Generated } from '../generator/define-resource';
import type { InputProps, StoredRow } from '../generator/definition';
import { ChoiceInput } from '../generator/inputs/choice-input';
import { type GroupContents, GroupPage } from '../pages/group-page';

/** A group that does not exist yet is empty, and an empty group cannot be published. */
function StatusInput(props: InputProps): ReactNode {
  const stored = useRecordContext();
  return <ChoiceInput {...props} choices="statuses" without={stored ? [] : ['published']} />;
}

/** Every kind of group has the same list, form and page around its items. */
export function defineGroups<Row extends StoredRow>({
  icon,
  ...contents
}: GroupContents<Row> & { icon: SvgIconComponent }): Generated<GroupsName> {
  const { kind } = contents;
  return defineResource(groupsOf(kind), {
    icon,
    title: shownName,
    columns: [
      nameColumn,
      { field: 'status', render: (record) => <ContentStatus {...record} /> },
      {
        field: 'itemCount',
        render: ({ itemCount }) => <ItemCount kind={kind} count={itemCount} />,
      },
      { field: 'language', choices: 'languages' },
      { field: 'level', choices: 'levels' },
      { field: 'updatedAt' },
    ],
    filters: catalogueFilters,
    sort: { field: 'updatedAt', order: 'DESC' },
    sections: [
      detailsSection,
      translationsSection,
      publishingSection({ input: StatusInput, hint: `hints.status.${kind}` }),
    ],
    defaults: catalogueDefaults,
    listNote: StarterListNote,
    listLinks: () => <ImportButton kind={kind} />,
    actions: [PublishButton],
    page: ({ record }) => <GroupPage {...contents} record={record} />,
  });
}
