import { LinearProgress } from '@mui/material';
import type { ReactNode } from 'react';

/** `share` is from 0 to 1. */
export function ProgressBar({ share, label }: { share: number; label: string }): ReactNode {
  const bar = {
    borderRadius: 1,
    bgcolor: 'primary.ink',
    visibility: share > 0 ? 'visible' : 'hidden',
  };
  return (
    <LinearProgress
      variant="determinate"
      value={Math.round(share * 100)}
      aria-label={label}
      sx={{ flex: 1, height: 14, borderRadius: 1, bgcolor: 'divider', '& span': bar }}
    />
  );
}
