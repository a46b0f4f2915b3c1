import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** The shortcut of a control, shown only where there is likely a keyboard. */
export function KeyHint({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      component="kbd"
      aria-hidden
      sx={{
        display: 'none',
        flex: 'none',
        minWidth: 24,
        px: 0.75,
        border: 1.5,
        borderRadius: 0.75,
        font: 'inherit',
        fontSize: '0.75rem',
        lineHeight: '20px',
        textAlign: 'center',
        '@media (hover: hover) and (min-width: 600px)': { display: 'inline-block' },
      }}
    >
      {children}
    </Box>
  );
}
