import type { Activity, ActivityOf } from '@hangil/shared/courses/activities';
import { MOST_ENTRIES } from '@hangil/shared/courses/constants';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { type Bound, partOf } from '../../generator/inputs/bound';
import { BoundList } from '../../generator/inputs/bound-list';
import { BoundText } from '../../generator/inputs/bound-text';
import { ByLanguageField } from '../../generator/inputs/by-language-input';
import { useWording } from '../../providers/wording';
import { LETTERS, LINES, ListText, SETS } from './list-text';

type Entry = ActivityOf<'chart'>['entries'][number];

function EntryFields({ entry }: { entry: Bound<Entry> }): ReactNode {
  const { t } = useWording();
  const sound = partOf(entry, 'sound');
  return (
    <>
      <FieldRow least={180}>
        <BoundText required bound={partOf(entry, 'text')} label={t('activity.text')} />
        <BoundText
          bound={{ ...sound, value: sound.value ?? '' }}
          label={t('activity.sound')}
          hint={t('activity.soundHint')}
        />
      </FieldRow>
      <ByLanguageField bound={partOf(entry, 'hint')} label={t('activity.hint')} />
    </>
  );
}

export function ActivityFields({ bound }: { bound: Bound<Activity> }): ReactNode {
  const { t } = useWording();
  const { value } = bound;
  const as = <Kind extends Activity>(kind: Kind): Bound<Kind> => ({ ...bound, value: kind });

  if (value.kind === 'chart')
    return (
      <BoundList
        bound={partOf(as(value), 'entries')}
        label={t('activity.entries')}
        nameOf={(number) => t('activity.entry', { number })}
        add={t('activity.addEntry')}
        empty={{ text: '' }}
        most={MOST_ENTRIES}
      >
        {(entry) => <EntryFields entry={entry} />}
      </BoundList>
    );
  if (value.kind === 'builder')
    return (['initials', 'vowels', 'finals', 'targets'] as const).map((field) => (
      <ListText
        key={field}
        required={field === 'initials' || field === 'vowels'}
        bound={partOf(as(value), field)}
        notation={LETTERS}
        field={field}
      />
    ));
  return value.kind === 'listening' ? (
    <ListText required bound={partOf(as(value), 'sets')} notation={SETS} field="sets" />
  ) : (
    <ListText required bound={partOf(as(value), 'texts')} notation={LINES} field="texts" />
  );
}
