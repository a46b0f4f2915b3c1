import type { Point } from '@hangil/shared/grammar/schemas';
import type { Language } from '@hangil/shared/language/languages';
import type { InputOf, RecordOf } from '@hangil/shared/resources';
import { useGetList, useRecordContext } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useGroup } from '../../components/groups';

export type Example = InputOf<'grammar-items'>['examples'][number];

export interface PointForm {
  /** What is typed so far, without its examples. */
  point: Point;
  /** The rest of its group, which supplies the wrong choices. */
  others: Point[];
  language: Language;
}

const asStored = (text: string | undefined): string => (text ?? '').normalize('NFC').trim();

export function usePointForm(): PointForm {
  const [title, pattern, groupId] = useWatch<
    Partial<InputOf<'grammar-items'>>,
    ['title', 'pattern', 'groupId']
  >({ name: ['title', 'pattern', 'groupId'] });
  const id = useRecordContext<Point>()?.id ?? '';
  const { group } = useGroup('grammar', groupId);
  const { data = [] } = useGetList<RecordOf<'grammar-items'>>(
    'grammar-items',
    {
      filter: { groupId },
      sort: { field: 'position', order: 'ASC' },
      pagination: { page: 1, perPage: 25 },
    },
    { enabled: Boolean(groupId) },
  );
  return {
    point: {
      id,
      groupId: groupId ?? '',
      title: asStored(title),
      pattern: asStored(pattern),
      content: '',
      usage: '',
      translations: { content: {}, usage: {} },
      examples: [],
    },
    others: data.filter((other) => other.id !== id),
    language: group?.language ?? 'ko',
  };
}
