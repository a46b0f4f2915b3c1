import { Box } from '@mui/material';
import type { ReactNode } from 'react';

interface BarProps {
  label: ReactNode;
  figure: string;
  /** From 0 to 1. */
  share: number;
  colour: string;
}

export function Bar({ label, figure, share, colour }: BarProps): ReactNode {
  return (
    <Box sx={{ fontSize: '0.875rem' }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1.5 }}>
        <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>{label}</Box>{' '}
        <Box sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>{figure}</Box>
      </Box>
      <Box sx={{ height: 6, mt: 0.25, borderRadius: 1, bgcolor: 'divider', overflow: 'hidden' }}>
        <Box sx={{ height: '100%', bgcolor: colour }} style={{ width: `${share * 100}%` }} />
      </Box>
    </Box>
  );
}
