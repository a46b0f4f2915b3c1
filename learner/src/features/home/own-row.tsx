import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A line under a section about the learner's own part in it, and what they can do. */
export function OwnRow({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, rowGap: 1 }}>
      <Typography color="textSecondary" aria-live="polite">
        {text}
      </Typography>
      {children}
    </Box>
  );
}
