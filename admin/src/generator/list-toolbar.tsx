import TuneRounded from '@mui/icons-material/TuneRounded';
import { Badge, Box, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useListContext } from 'react-admin';
import { SelectField } from '../components/select-field';
import { useWording } from '../providers/wording';
import { filterValue, hasDayRange } from './contract';
import { DayRange } from './day-range';
import type { Described, StoredRow } from './definition';
import { SearchField } from './search-field';
import { SortSelect } from './sort-select';

interface ListToolbarProps<Row extends StoredRow> {
  resource: Described<Row>;
  /** The records have an order of their own, which no column shows. */
  ordered: boolean;
  /** Folds the filters away behind a button. */
  compact: boolean;
  exporter: ReactNode;
}

export function ListToolbar<Row extends StoredRow>(props: ListToolbarProps<Row>): ReactNode {
  const { resource, ordered, compact, exporter } = props;
  const { t, common } = useWording();
  const list = useListContext();
  const [unfolded, setUnfolded] = useState(false);
  const values: Partial<Record<string, string | boolean>> = list.filterValues;
  const filterBy = (field: string, value: string): void =>
    list.setFilters({ ...values, [field]: filterValue(resource.name, field, value) });
  const narrowing = [...resource.filters.map(({ field }) => field), 'from', 'to'];
  const inUse = narrowing.filter((field) => field in values).length;
  const search = t(`resources.${resource.name}.search`);
  const width = compact ? { flex: '1 1 200px' } : { width: 'auto', flex: 'none' };

  return (
    <Box component="search" sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 2 }}>
      <Box
        sx={{ display: 'flex', gap: 1, flex: compact ? '1 1 100%' : `1 1 ${search.length + 5}ch` }}
      >
        <SearchField
          label={search}
          value={String(values.q ?? '')}
          onChange={(q) => filterBy('q', q)}
        />
        {compact && (
          <Button
            variant="outlined"
            sx={{ flex: 'none', minWidth: 44, px: 0 }}
            aria-label={inUse > 0 ? `${t('list.filters')}: ${inUse}` : t('list.filters')}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            <Badge color="primary" badgeContent={inUse || null}>
              <TuneRounded fontSize="small" />
            </Badge>
          </Button>
        )}
        {compact && exporter}
      </Box>
      {(unfolded || !compact) && (
        <>
          {resource.filters.map(({ field, choices, select: Select = SelectField<string> }) => (
            <Select
              key={field}
              name={t(`fields.${field}`)}
              value={String(values[field] ?? '')}
              options={[
                ['', t('list.any', { field: t(`fields.${field}`) })],
                ...(typeof choices === 'string'
                  ? Object.entries<string>(common[choices])
                  : Object.entries(choices).map(([value, label]) => [value, t(label)] as const)),
              ]}
              onChange={(value) => filterBy(field, value)}
              sx={width}
            />
          ))}
          {hasDayRange(resource.name) && <DayRange />}
          {(compact || ordered || resource.card) && (
            <SortSelect resource={resource} ordered={ordered} sx={width} />
          )}
        </>
      )}
      {!compact && exporter}
    </Box>
  );
}
