import { UserText } from '../components/user-text';
import type { Column, Field, Filter, Section } from '../generator/definition';
import { LongTextInput } from '../generator/inputs/text-input';
import { translationsInputOf } from '../generator/inputs/translations-input';
import { type Named, shownName } from '../providers/translated';

// What groups and courses have in common: all that learners find in a catalogue.

export const catalogueFilters: Filter<'status' | 'language' | 'level'>[] = [
  { field: 'status', choices: 'statuses' },
  { field: 'language', choices: 'languages' },
  { field: 'level', choices: 'levels' },
];

export const nameColumn: Column<Named, 'name'> = {
  field: 'name',
  render: (record) => <UserText>{shownName(record)}</UserText>,
};

export const detailsSection: Section<'name' | 'description'> = {
  title: 'sections.details',
  fields: [{ field: 'name' }, { field: 'description', input: LongTextInput }],
};

export const translationsSection: Section<'translations'> = {
  title: 'sections.translations',
  fields: [
    {
      field: 'translations',
      input: translationsInputOf(['name', 'description']),
      hint: 'hints.translations',
    },
  ],
};

export function publishingSection(
  status: Pick<Field, 'input' | 'hint'>,
): Section<'language' | 'level' | 'status' | 'free'> {
  return {
    title: 'sections.publishing',
    aside: true,
    fields: [
      { field: 'language', choices: 'languages', hint: 'hints.language' },
      { field: 'level', choices: 'levels' },
      { field: 'status', choices: 'statuses', ...status },
      { field: 'free', hint: 'hints.free' },
    ],
  };
}

export const catalogueDefaults = {
  language: 'ko',
  level: 'beginner',
  status: 'draft',
  free: false,
} as const;
