import { Box, Tab, Tabs as MuiTabs } from '@mui/material';
import { type ReactNode, useId } from 'react';

interface Props<Value> {
  label: string;
  tabs: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: Props<Value>): ReactNode {
  const id = useId();
  return (
    <>
      <MuiTabs
        aria-label={label}
        variant="fullWidth"
        value={value}
        onChange={(_event, chosen: Value) => onChange(chosen)}
        slotProps={{ indicator: { sx: { height: 3, borderRadius: 1, bgcolor: 'primary.ink' } } }}
        sx={{ borderBottom: 1.5, borderColor: 'divider', mb: 2 }}
      >
        {tabs.map((tab) => (
          <Tab
            key={tab.value}
            {...tab}
            id={`${id}-${tab.value}`}
            aria-controls={id}
            sx={{
              minWidth: 'min-content',
              overflowWrap: 'normal',
              px: 0.5,
              flexBasis: 'auto',
              fontSize: { xs: '0.875rem', sm: '1rem' },
              '&.Mui-selected': { color: 'primary.ink' },
              '&.Mui-focusVisible': { outlineOffset: -3 },
            }}
          />
        ))}
      </MuiTabs>
      <Box role="tabpanel" id={id} aria-labelledby={`${id}-${value}`}>
        {children}
      </Box>
    </>
  );
}
