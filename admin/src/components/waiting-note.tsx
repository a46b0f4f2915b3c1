import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Place } from './page';

/** Tells of a queue, and leads to it. */
export function WaitingNote({ to, label, children }: Place & { children: string }): ReactNode {
  return (
    <Alert
      severity="info"
      role="note"
      sx={{ mb: 2, alignItems: 'center' }}
      action={
        <Button component={Link} to={to} sx={{ whiteSpace: 'nowrap' }}>
          {label}
        </Button>
      }
    >
      {children}
    </Alert>
  );
}
