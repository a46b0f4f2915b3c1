import { Box, Tab, Tabs as MuiTabs } from '@mui/material';
import { type ReactNode, useId } from 'react';

const sideBySide = {
  display: 'grid',
  gridTemplateColumns: '260px minmax(0, 1fr)',
  alignItems: 'start',
  gap: 4,
};

const menu = {
  position: 'sticky',
  top: 96,
  '& button': { alignItems: 'start', px: 2, borderRadius: 1.75, textAlign: 'left' },
  '& .Mui-selected': { bgcolor: 'primary.soft' },
};

interface Props<Value> {
  label: string;
  tabs: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  /** The tabs stand in a column beside their content, and not above it. */
  beside?: boolean;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  beside = false,
  children,
}: Props<Value>): ReactNode {
  const id = useId();
  return (
    <Box sx={beside ? sideBySide : undefined}>
      <MuiTabs
        aria-label={label}
        variant={beside ? 'standard' : 'fullWidth'}
        orientation={beside ? 'vertical' : 'horizontal'}
        value={value}
        onChange={(_event, chosen: Value) => onChange(chosen)}
        slotProps={{
          indicator: {
            sx: {
              display: beside ? 'none' : undefined,
              height: 3,
              borderRadius: 1,
              bgcolor: 'primary.ink',
            },
          },
        }}
        sx={beside ? menu : { borderBottom: 1.5, borderColor: 'divider', mb: 2 }}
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
    </Box>
  );
}
