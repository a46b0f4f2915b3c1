import LabelOutlined from '@mui/icons-material/LabelOutlined';
import { Excerpt } from '../components/excerpt';
import { defineResource } from '../generator/define-resource';
import { shownName, translated } from '../providers/translated';
import { detailsSection, nameColumn, translationsSection } from './catalogue-fields';

export const blogTopics = defineResource('blog-topics', {
  icon: LabelOutlined,
  title: shownName,
  columns: [
    nameColumn,
    {
      field: 'description',
      render: (topic) => <Excerpt>{translated('description', topic)}</Excerpt>,
    },
    { field: 'updatedAt' },
  ],
  filters: [],
  sort: { field: 'name', order: 'ASC' },
  sections: [detailsSection, translationsSection],
  defaults: {},
});
