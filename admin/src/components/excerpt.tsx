import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from './user-text';

/** The first two lines of a long text. */
export function Excerpt({ children }: { children: string }): ReactNode {
  return (
    <Box
      component="span"
      sx={{
        display: '-webkit-box',
        WebkitBoxOrient: 'vertical',
        WebkitLineClamp: 2,
        overflow: 'hidden',
      }}
    >
      <UserText>{children}</UserText>
    </Box>
  );
}
