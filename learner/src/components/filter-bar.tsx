import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../lib/i18n/use-wording';
import { useFilters } from '../lib/use-filters';
import { SearchField } from './search-field';
import { SelectField } from './select-field';

/** A catalogue's search and level, with one more filter of its own. */
export function FilterBar({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const { t, common } = useWording();
  const { q, level, setFilter } = useFilters();
  return (
    <Box
      component="search"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '1fr 1fr', sm: '2fr 1fr 1fr' },
        gap: 1,
        mb: { xs: 2, sm: 3 },
      }}
    >
      <Box sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' } }}>
        <SearchField label={label} value={q} onSearch={(text) => setFilter('q', text)} />
      </Box>
      <SelectField
        label={t('groups.level')}
        any={t('groups.anyLevel')}
        choices={common.levels}
        value={level}
        onChange={(value) => setFilter('level', value)}
      />
      {children}
    </Box>
  );
}
