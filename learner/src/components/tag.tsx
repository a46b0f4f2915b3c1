import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { ToneName } from './icon-tile';

export function Tag({ tone, children }: { tone?: ToneName; children: ReactNode }): ReactNode {
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-flex',
        alignItems: 'center',
        gap: 0.5,
        px: 1.25,
        py: 0.25,
        borderRadius: 99,
        fontSize: '0.8125rem',
        fontWeight: 700,

        color: tone ? `${tone}.ink` : 'text.secondary',
        bgcolor: tone ? `${tone}.soft` : 'action.hover',
        '& svg': { fontSize: '0.9375rem' },
      }}
    >
      {children}
    </Box>
  );
}
