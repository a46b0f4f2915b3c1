import { Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

export function Panel({ title, hint, children }: PanelProps): ReactNode {
  return (
    <Card
      component="section"
      sx={{ display: 'flex', flexDirection: 'column', p: { xs: 2, sm: 3 }, minWidth: 0 }}
    >
      <Typography variant="h2">{title}</Typography>
      {hint && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          {hint}
        </Typography>
      )}
      <Stack useFlexGap spacing={2.5} sx={{ flexGrow: 1, mt: 2 }}>
        {children}
      </Stack>
    </Card>
  );
}
