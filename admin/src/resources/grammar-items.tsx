import SegmentRounded from '@mui/icons-material/SegmentRounded';
import type { ReactNode } from 'react';
import { Excerpt } from '../components/excerpt';
import { defineResource } from '../generator/define-resource';
import { LongTextInput } from '../generator/inputs/text-input';
import { translationsInputOf } from '../generator/inputs/translations-input';
import { ImportButton } from '../pages/import/import-button';
import { translated } from '../providers/translated';
import { useWording } from '../providers/wording';
import { ExamplesInput } from './grammar-inputs/examples-input';
import { GroupName, groupInputOf } from './group-fields';

function ExampleCount({ count }: { count: number }): ReactNode {
  return useWording().t('examples.count', { count });
}

export const grammarItems = defineResource('grammar-items', {
  icon: SegmentRounded,
  title: ({ title }) => title,
  parent: { resource: 'grammar-groups', field: 'groupId' },
  columns: [
    { field: 'title', short: true },
    { field: 'content', render: (point) => <Excerpt>{translated('content', point)}</Excerpt> },
    {
      field: 'examples',
      unbroken: true,
      render: ({ examples }) => <ExampleCount count={examples.length} />,
    },
    { field: 'groupId', render: ({ groupId }) => <GroupName kind="grammar" id={groupId} /> },
    { field: 'updatedAt' },
  ],
  filters: [],
  sort: { field: 'updatedAt', order: 'DESC' },
  sections: [
    {
      title: 'sections.point',
      fields: [
        { field: 'title', hint: 'hints.title' },
        { field: 'pattern', hint: 'hints.pattern' },
        { field: 'content', input: LongTextInput, hint: 'hints.content' },
        { field: 'usage', input: LongTextInput, hint: 'hints.usage' },
      ],
    },
    {
      title: 'fields.examples',
      fields: [{ field: 'examples', input: ExamplesInput, hint: 'hints.examples' }],
    },
    {
      title: 'sections.translations',
      fields: [
        {
          field: 'translations',
          input: translationsInputOf(['content', 'usage']),
          hint: 'hints.pointTranslations',
        },
      ],
    },
    {
      title: 'sections.placement',
      aside: true,
      fields: [{ field: 'groupId', input: groupInputOf('grammar'), keep: true }],
    },
  ],
  listLinks: () => <ImportButton kind="grammar" />,
  defaults: { examples: [{ text: '' }] },
});
