import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Place } from './page';

interface WaitingNoteProps extends Place {
  severity?: 'info' | 'warning';
  children: string;
}

/** Tells of something that waits for a person, and leads to it. */
export function WaitingNote({
  to,
  label,
  severity = 'info',
  children,
}: WaitingNoteProps): ReactNode {
  return (
    <Alert
      severity={severity}
      role="note"
      sx={{ mb: 1.5, py: 0, alignItems: 'center' }}
      slotProps={{
        message: {
          sx: { flex: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', py: 0.5 },
        },
      }}
    >
      {/* A warning is long, so it takes the whole width of a phone, and sends the button below. */}
      <Box sx={{ flex: severity === 'warning' ? '1 1 280px' : '1 1 120px', py: 0.75 }}>
        {children}
      </Box>
      <Button component={Link} to={to} sx={{ ml: 'auto', whiteSpace: 'nowrap' }}>
        {label}
      </Button>
    </Alert>
  );
}
