import CollectionsBookmarkOutlined from '@mui/icons-material/CollectionsBookmarkOutlined';
import type { ReactNode } from 'react';
import { useRecordContext } from 'react-admin';
import { StatusTag, WordCount } from '../components/group-labels';
import { PublishButton } from '../components/publish-button';
import { defineResource } from '../generator/define-resource';
import type { InputProps } from '../generator/definition';
import { ChoiceInput } from '../generator/inputs/choice-input';
import { LongTextInput } from '../generator/inputs/text-input';
import { TranslationsInput } from '../generator/inputs/translations-input';
import { GroupPage } from '../pages/group-page';

/** A group that does not exist yet is empty, and an empty group cannot be published. */
function StatusInput(props: InputProps): ReactNode {
  const stored = useRecordContext();
  return <ChoiceInput {...props} choices="statuses" without={stored ? [] : ['published']} />;
}

export const vocabularyGroups = defineResource('vocabulary-groups', {
  icon: CollectionsBookmarkOutlined,
  title: ({ name }) => name,
  columns: [
    { field: 'name' },
    { field: 'status', render: ({ status }) => <StatusTag status={status} /> },
    { field: 'itemCount', render: ({ itemCount }) => <WordCount count={itemCount} /> },
    { field: 'language', choices: 'languages' },
    { field: 'level', choices: 'levels' },
    { field: 'updatedAt' },
  ],
  filters: [
    { field: 'status', choices: 'statuses' },
    { field: 'language', choices: 'languages' },
    { field: 'level', choices: 'levels' },
  ],
  sort: { field: 'updatedAt', order: 'DESC' },
  sections: [
    {
      title: 'sections.details',
      fields: [{ field: 'name' }, { field: 'description', input: LongTextInput }],
    },
    {
      title: 'sections.translations',
      fields: [{ field: 'translations', input: TranslationsInput }],
    },
    {
      title: 'sections.publishing',
      aside: true,
      fields: [
        { field: 'language', choices: 'languages', hint: 'hints.language' },
        { field: 'level', choices: 'levels' },
        { field: 'status', input: StatusInput, hint: 'hints.status' },
        { field: 'free', hint: 'hints.free' },
      ],
    },
  ],
  defaults: { language: 'ko', level: 'beginner', status: 'draft', free: false },
  actions: [PublishButton],
  page: GroupPage,
});
