import LabelOutlined from '@mui/icons-material/LabelOutlined';
import { defineResource } from '../generator/define-resource';
import { catalogueSections } from './catalogue-fields';

export const blogTopics = defineResource('blog-topics', {
  icon: LabelOutlined,
  title: ({ name }) => name,
  columns: [{ field: 'name' }, { field: 'description' }, { field: 'updatedAt' }],
  filters: [],
  sort: { field: 'name', order: 'ASC' },
  sections: catalogueSections,
  defaults: {},
});
