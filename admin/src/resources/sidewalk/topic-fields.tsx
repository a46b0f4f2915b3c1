import type { RecordOf } from '@hangil/shared/resources';
import type { ReactNode } from 'react';
import { useGetList, useReference } from 'react-admin';
import { RecordPicker } from '../../components/record-picker';
import { SelectField } from '../../components/select-field';
import { UserText } from '../../components/user-text';
import type { Filter, FilterSelectProps, InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { shownName } from '../../providers/translated';

type Topic = RecordOf<'blog-topics'>;

export function TopicName({ id }: { id: string }): ReactNode {
  const { referenceRecord: topic } = useReference<Topic>({ reference: 'blog-topics', id });
  return topic && <UserText>{shownName(topic)}</UserText>;
}

export function TopicInput(props: InputProps): ReactNode {
  return (
    <RecordPicker<Topic> {...useTextField(props)} resource="blog-topics" labelOf={shownName} />
  );
}

function TopicSelect({ options, ...select }: FilterSelectProps): ReactNode {
  const { data = [] } = useGetList<Topic>('blog-topics', {
    sort: { field: 'name', order: 'ASC' },
    pagination: { page: 1, perPage: 100 },
  });
  return (
    <SelectField
      {...select}
      options={[...options, ...data.map((topic) => [topic.id, shownName(topic)] as const)]}
    />
  );
}

export const topicFilter: Filter<'topicId'> = {
  field: 'topicId',
  choices: {},
  select: TopicSelect,
};
