import type { SxProps } from '@mui/material';
import type { ReactNode } from 'react';
import { type SortPayload, useListContext } from 'react-admin';
import { SelectField } from '../components/select-field';
import { type MessageKey, useWording } from '../providers/wording';
import { isSortable } from './contract';
import type { Described, StoredRow } from './definition';

interface SortSelectProps<Row extends StoredRow> {
  resource: Described<Row>;
  ordered: boolean;
  sx: SxProps;
}

const keyOf = ({ field, order }: SortPayload): string => `${field} ${order}`;

/** Sorting where no column heading offers it. */
export function SortSelect<Row extends StoredRow>(props: SortSelectProps<Row>): ReactNode {
  const { resource, ordered, sx } = props;
  const { t } = useWording();
  const { sort, setSort } = useListContext();
  const fields = resource.columns
    .map(({ field }) => field)
    .filter((field) => isSortable(resource.name, field));
  const sorts = [...(ordered ? (['position'] as const) : []), ...fields].flatMap((field) =>
    (['ASC', 'DESC'] as const).map((order) => ({ field, order })),
  );
  const labelOf = (field: string): MessageKey | undefined =>
    resource.columns.find((column) => column.field === field)?.label;
  return (
    <SelectField
      name={t('list.sort')}
      value={keyOf(sort)}
      options={sorts.map((one) => [
        keyOf(one),
        t(`list.${one.field.endsWith('At') ? 'sortTime' : 'sort'}${one.order}`, {
          field: t(labelOf(one.field) ?? `fields.${one.field}`),
        }),
      ])}
      onChange={(key) => setSort(sorts.find((one) => keyOf(one) === key) ?? sort)}
      sx={sx}
    />
  );
}
