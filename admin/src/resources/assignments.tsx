import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import { ShortTime } from '../components/short-time';
import { UserText } from '../components/user-text';
import { defineResource } from '../generator/define-resource';
import { LongTextInput } from '../generator/inputs/text-input';
import { shownName } from '../providers/translated';
import { ClassInput, ContentInput, KindInput } from './classes/assignment-inputs';
import { AssignmentState, ContentName, KindName } from './classes/labels';
import { DueInput, TimeInput } from './classes/time-input';

export const assignments = defineResource('assignments', {
  icon: AssignmentOutlined,
  title: shownName,
  parent: { resource: 'classes', field: 'classId', tab: 'assignments' },
  columns: [
    { field: 'name', render: (record) => <ContentName {...record} /> },
    { field: 'state', render: (record) => <AssignmentState {...record} /> },
    { field: 'kind', render: (record) => <KindName {...record} /> },
    { field: 'classId', render: ({ className }) => <UserText>{className}</UserText> },
    {
      field: 'opensAt',
      labelled: true,
      render: ({ opensAt, createdAt }) => <ShortTime at={opensAt ?? createdAt} />,
    },
    { field: 'dueAt', labelled: true, render: ({ dueAt }) => <ShortTime at={dueAt} /> },
  ],
  filters: [
    {
      field: 'kind',
      choices: {
        vocabulary: 'assigning.kinds.vocabulary',
        grammar: 'assigning.kinds.grammar',
        exam: 'assigning.kinds.exam',
      },
    },
  ],
  sort: { field: 'dueAt', order: 'DESC' },
  sections: [
    {
      title: 'assigning.what',
      fields: [
        { field: 'kind', input: KindInput, keep: true },
        { field: 'contentId', input: ContentInput },
        { field: 'note', label: 'assigning.note', input: LongTextInput },
      ],
    },
    {
      title: 'assigning.when',
      aside: true,
      fields: [
        { field: 'classId', input: ClassInput, keep: true },
        { field: 'opensAt', input: TimeInput, hint: 'assigning.opensHint', keep: true },
        { field: 'dueAt', input: DueInput, keep: true },
      ],
    },
  ],
  defaults: { kind: 'vocabulary' },
});
