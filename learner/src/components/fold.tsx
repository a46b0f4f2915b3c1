import ExpandMoreRounded from '@mui/icons-material/ExpandMoreRounded';
import { Box } from '@mui/material';
import { type ReactNode, useState } from 'react';

const summary = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  minHeight: 44,
  borderRadius: 1,
  fontWeight: 800,
  cursor: 'pointer',
  '&::-webkit-details-marker': { display: 'none' },
};

/** Its content is made, and fetched, only while it is open. */
export function Fold({
  title,
  folded,
  children,
}: {
  title: string;
  folded: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(!folded);
  return (
    <Box
      component="details"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      sx={{ borderTop: 1, borderColor: 'divider', mb: open ? 0 : -1.5 }}
    >
      <Box component="summary" sx={summary}>
        {title}
        <ExpandMoreRounded sx={{ color: 'text.secondary', rotate: open ? '180deg' : 'none' }} />
      </Box>
      {open && children}
    </Box>
  );
}
