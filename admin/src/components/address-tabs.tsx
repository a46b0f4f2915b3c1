import { Box, Tab, Tabs } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useSearchParams } from 'react-router';

export interface AddressTab {
  name: string;
  label: string;
  panel: ReactNode;
}

/** Tabs whose choice is the address's `tab`. Changing it drops the filters of the tab before. */
export function AddressTabs({ tabs }: { tabs: AddressTab[] }): ReactNode {
  const id = useId();
  const [search, setSearch] = useSearchParams();
  const open = tabs.find(({ name }) => name === search.get('tab')) ?? tabs[0];
  if (!open) return null;
  return (
    <>
      <Tabs
        value={open.name}
        onChange={(_, tab: string) => setSearch({ tab }, { replace: true })}
        variant="scrollable"
        scrollButtons={false}
        sx={{ mb: 2, borderBottom: 1, borderColor: 'divider' }}
      >
        {tabs.map(({ name, label }) => (
          <Tab
            key={name}
            id={`${id}-${name}`}
            value={name}
            label={label}
            sx={{ minWidth: 0, px: 0.75, mr: { xs: 0.5, sm: 2 } }}
          />
        ))}
      </Tabs>
      <Box key={open.name} role="tabpanel" aria-labelledby={`${id}-${open.name}`}>
        {open.panel}
      </Box>
    </>
  );
}
