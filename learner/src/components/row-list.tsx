import { Paper } from '@mui/material';
import type { ReactNode } from 'react';

/** A card of `li` rows with lines between them. */
export function RowList({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper
      component="ul"
      sx={{
        m: 0,
        p: 0,
        listStyle: 'none',
        overflow: 'hidden',
        '& > li + li': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      {children}
    </Paper>
  );
}
