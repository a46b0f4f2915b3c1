import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

export const PAGE_WIDTH = 1160;
export const gutter = { px: { xs: 2, sm: 3 } };

interface Props {
  title?: string;
  lead?: string;
  width?: number;
  children: ReactNode;
}

export function Page({ title, lead, width = PAGE_WIDTH, children }: Props): ReactNode {
  return (
    <Box
      sx={{
        ...gutter,
        maxWidth: width,
        mx: 'auto',
        pt: { xs: 2.5, sm: 4.5 },
        pb: { xs: 4, sm: 7 },
      }}
    >
      {title && (
        <Box sx={{ mb: { xs: 2.5, sm: 3 } }}>
          <Typography variant="h1">{title}</Typography>
          {lead && (
            <Typography color="textSecondary" sx={{ mt: 0.75 }}>
              {lead}
            </Typography>
          )}
        </Box>
      )}
      {children}
    </Box>
  );
}
