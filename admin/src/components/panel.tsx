import { Box, Card, Stack, Typography } from '@mui/material';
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

/** Panels, two abreast where there is room. An alert among them takes the whole width. */
export function Panels({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
        alignItems: 'start',
        gap: 2,
        '& > [role=note]': { gridColumn: '1 / -1' },
      }}
    >
      {children}
    </Box>
  );
}

/** The hint of an input that has a panel to itself, drawn as the panel's own would be. */
export function PanelHint({ children }: { children: ReactNode }): ReactNode {
  return (
    <Typography variant="body2" color="textSecondary" sx={{ mt: -1 }}>
      {children}
    </Typography>
  );
}
