import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Short facts about one thing, on a line that wraps. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '4px 14px',
        color: 'text.secondary',
        fontSize: '0.875rem',
        overflowWrap: 'anywhere',
        '& > :empty': { display: 'none' },
      }}
    >
      {children}
    </Box>
  );
}
