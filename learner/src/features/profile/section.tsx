import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';

export const column = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

interface Props {
  title: string;
  lead?: string;
  children: ReactNode;
}

export function Section({ title, lead, children }: Props): ReactNode {
  const id = useId();
  return (
    <Paper
      component="section"
      aria-labelledby={id}
      sx={{
        ...column,
        p: { xs: 2, sm: 3 },
        '& [type=submit], & > .MuiButton-root': { justifySelf: { sm: 'start' } },
      }}
    >
      <Box>
        <Typography id={id} variant="h3" component="h2">
          {title}
        </Typography>
        {lead && (
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
            {lead}
          </Typography>
        )}
      </Box>
      {children}
    </Paper>
  );
}
