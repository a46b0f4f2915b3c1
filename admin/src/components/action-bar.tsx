import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Keeps a long page's main action in view, and under the thumb on a phone. */
export function ActionBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        mt: 2,
        py: 1.5,
        mx: { xs: -2, sm: 0 },
        px: { xs: 2, sm: 0 },
        bgcolor: 'background.default',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      {children}
    </Box>
  );
}
