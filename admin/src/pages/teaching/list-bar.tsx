import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Notice } from '../../components/states';
import { useAddress } from '../../components/use-address';
import { SearchField } from '../../generator/search-field';
import { useWording } from '../../providers/wording';

/** The search of a list that its address narrows, then its selects and its export. */
export function ListBar({ search, children }: { search: string; children: ReactNode }): ReactNode {
  const { text, change } = useAddress();
  return (
    <Box
      component="search"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        gap: 1,
        mb: 2,
        '& > .MuiTextField-root': { flex: '1 1 130px', width: 'auto', order: { xs: 1, sm: 0 } },
      }}
    >
      <Box sx={{ flex: { xs: '1 1 calc(100% - 52px)', sm: '6 1 180px' } }}>
        <SearchField label={search} value={text('q')} onChange={(q) => change({ q })} />
      </Box>
      {children}
    </Box>
  );
}

export function NoMatch({ filter }: { filter: string }): ReactNode {
  const { t } = useWording();
  const { change } = useAddress();
  return (
    <Notice icon={SearchOffRounded} title={t('list.noMatch')} text={t('list.noMatchHint')}>
      <Button variant="outlined" onClick={() => change({ q: '', [filter]: '' })}>
        {t('list.clearFilters')}
      </Button>
    </Notice>
  );
}
