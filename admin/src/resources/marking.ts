import RateReviewOutlined from '@mui/icons-material/RateReviewOutlined';
import { defineResource } from '../generator/define-resource';
import { ClassFilter } from './classes/pickers';
import { WorkCard } from './marking/work-card';

export const marking = defineResource('marking', {
  icon: RateReviewOutlined,
  title: ({ title }) => title,
  columns: [{ field: 'createdAt', label: 'marking.handedIn' }],
  card: WorkCard,
  filters: [
    {
      field: 'kind',
      choices: { sentence: 'marking.kinds.sentence', essay: 'marking.kinds.essay' },
    },
    { field: 'classId', choices: { none: 'marking.noClass' }, select: ClassFilter },
    { field: 'marked', choices: { false: 'queues.marking.name', true: 'marking.marked' } },
  ],
  queues: [{ name: 'marking', filter: { marked: false }, first: true }],
  sort: { field: 'createdAt', order: 'ASC' },
  sections: [],
  defaults: {},
});
