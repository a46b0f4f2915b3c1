import type { ResourceName } from '@hangil/shared/resources';
import { Autocomplete, TextField, type TextFieldProps } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useGetList, useReference } from 'react-admin';
import { useWording } from '../providers/wording';
import { useDebounced } from './use-debounced';
import { UserText } from './user-text';

export interface PickerProps extends Pick<
  TextFieldProps,
  'label' | 'required' | 'error' | 'helperText' | 'inputRef'
> {
  /** A record's id, or empty. */
  value: string;
  onChange: (id: string) => void;
}

interface RecordPickerProps<Row> extends PickerProps {
  resource: ResourceName;
  filter?: object;
  /** Narrows what is offered before anything is typed. */
  suggest?: object;
  sortBy?: string;
  labelOf: (record: Row) => string;
  unfit?: (record: Row) => boolean;
}

/** Finds a record by search, on the server. */
export function RecordPicker<Row extends { id: string }>(props: RecordPickerProps<Row>): ReactNode {
  const { resource, filter, suggest, sortBy, labelOf, unfit, value, onChange, ...field } = props;
  const { t } = useWording();
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed);
  const matches = useGetList<Row>(
    resource,
    {
      filter: { q, ...filter, ...(q === '' && suggest) },
      sort: { field: sortBy ?? 'createdAt', order: 'DESC' },
      pagination: { page: 1, perPage: 25 },
    },
    { placeholderData: keepPreviousData },
  );
  const { referenceRecord } = useReference<Row>({
    reference: resource,
    id: value,
    options: { enabled: value !== '' },
  });
  const chosen = matches.data?.find(({ id }) => id === value) ?? referenceRecord;

  return (
    <Autocomplete
      autoHighlight
      // Room for both of its buttons, which are larger than MUI's own.
      sx={{ '&&&& .MuiAutocomplete-inputRoot': { pr: 11 } }}
      options={matches.data ?? []}
      value={value && chosen ? chosen : null}
      loading={matches.isFetching}
      filterOptions={(options) => options}
      getOptionKey={({ id }) => id}
      getOptionLabel={labelOf}
      getOptionDisabled={unfit}
      isOptionEqualToValue={(one, other) => one.id === other.id}
      onChange={(_, record) => onChange(record?.id ?? '')}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text.slice(0, 100) : '')}
      renderOption={({ key, ...option }, record) => (
        <li key={key} {...option}>
          <span style={{ overflowWrap: 'anywhere' }}>
            <UserText>{labelOf(record)}</UserText>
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
