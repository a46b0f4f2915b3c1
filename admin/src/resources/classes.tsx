import CoPresentOutlined from '@mui/icons-material/CoPresentOutlined';
import { onDemand } from '../components/on-demand';
import { ShortTime } from '../components/short-time';
import { defineResource } from '../generator/define-resource';
import { LongTextInput } from '../generator/inputs/text-input';
import { ClassName, MemberCount, ToMark } from './classes/labels';
import { AdminsOnly, TeacherFilter, TeacherInput } from './classes/pickers';

export const classes = defineResource('classes', {
  icon: CoPresentOutlined,
  title: ({ name }) => name,
  columns: [
    { field: 'name', render: (record) => <ClassName {...record} /> },
    { field: 'teacherName' },
    { field: 'members', render: (record) => <MemberCount {...record} /> },
    {
      field: 'nextDueAt',
      render: ({ nextDueAt }) => nextDueAt && <ShortTime at={nextDueAt} />,
    },
    { field: 'toMark', render: (record) => <ToMark {...record} /> },
    { field: 'createdAt' },
  ],
  filters: [
    { field: 'teacherId', choices: {}, select: TeacherFilter },
    { field: 'language', choices: 'languages' },
    { field: 'archived', choices: { false: 'classes.running', true: 'classes.archived' } },
  ],
  sort: { field: 'createdAt', order: 'DESC' },
  sections: [
    {
      title: 'sections.details',
      fields: [
        { field: 'name' },
        { field: 'description', input: LongTextInput, hint: 'classes.hints.description' },
        { field: 'language', choices: 'languages', hint: 'classes.hints.language' },
      ],
    },
    {
      title: 'classes.runBy',
      aside: true,
      gate: AdminsOnly,
      fields: [{ field: 'teacherId', input: TeacherInput, hint: 'classes.hints.teacher' }],
    },
  ],
  defaults: { language: 'ko' },
  page: onDemand(async () => (await import('../pages/classes/class-page')).ClassPage),
});
