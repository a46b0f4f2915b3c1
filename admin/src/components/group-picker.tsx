import type { ContentKind } from '@hangil/shared/content/constants';
import type { Language } from '@hangil/shared/language/languages';
import { groupsOf } from './groups';
import { Autocomplete, TextField, type TextFieldProps } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useGetList, useReference } from 'react-admin';
import { useWording } from '../providers/wording';
import { useDebounced } from './use-debounced';
import { UserText } from './user-text';

interface GroupPickerProps extends Pick<
  TextFieldProps,
  'label' | 'required' | 'error' | 'helperText' | 'inputRef'
> {
  kind: ContentKind | 'exam';
  /** Offers only the groups that teach this. */
  language?: Language;
  /** A group's id, or empty. */
  value: string;
  onChange: (id: string) => void;
}

interface Named {
  id: string;
  name: string;
}

/** Finds a group, or an exam, by name, on the server. */
export function GroupPicker(props: GroupPickerProps): ReactNode {
  const { kind, language, value, onChange, ...field } = props;
  const { t } = useWording();
  const resource = kind === 'exam' ? 'practice-exams' : groupsOf(kind);
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed);
  const matches = useGetList<Named>(
    resource,
    {
      filter: { q, language },
      sort: { field: 'updatedAt', order: 'DESC' },
      pagination: { page: 1, perPage: 25 },
    },
    { placeholderData: keepPreviousData },
  );
  const { referenceRecord } = useReference<Named>({
    reference: resource,
    id: value,
    options: { enabled: value !== '' },
  });
  const chosen = matches.data?.find(({ id }) => id === value) ?? referenceRecord;

  return (
    <Autocomplete
      autoHighlight
      options={matches.data ?? []}
      value={value && chosen ? chosen : null}
      loading={matches.isFetching}
      filterOptions={(options) => options}
      getOptionKey={({ id }) => id}
      getOptionLabel={({ name }) => name}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      onChange={(_, group) => onChange(group?.id ?? '')}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text.slice(0, 100) : '')}
      renderOption={({ key, ...option }, { name }) => (
        <li key={key} {...option}>
          <span>
            <UserText>{name}</UserText>
          </span>
        </li>
      )}
      renderInput={(input) => <TextField {...input} {...field} />}
      loadingText={t('state.loading')}
      noOptionsText={matches.error?.message ?? t('list.noMatch')}
      openText={t('action.open')}
      closeText={t('action.close')}
      clearText={t('action.clear')}
    />
  );
}
