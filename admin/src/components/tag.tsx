import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export type TagTone = 'success' | 'info' | 'warning' | 'error' | 'neutral';

export function Tag({ tone, children }: { tone: TagTone; children: ReactNode }): ReactNode {
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-block',
        px: 1.25,
        py: 0.25,
        borderRadius: 2,
        fontSize: '0.8125rem',
        fontWeight: 700,
        whiteSpace: 'nowrap',
        ...(tone === 'neutral'
          ? { color: 'text.secondary', bgcolor: 'action.hover' }
          : { color: `${tone}.main`, bgcolor: `${tone}.light` }),
      }}
    >
      {children}
    </Box>
  );
}
