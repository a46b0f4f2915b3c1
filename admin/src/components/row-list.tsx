import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** List items with a line between them. */
export function RowList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Box
      component="ul"
      aria-label={label}
      sx={{
        listStyle: 'none',
        m: 0,
        p: 0,
        '& > li + li': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      {children}
    </Box>
  );
}
