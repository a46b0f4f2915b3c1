import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ActionNote } from './action-note';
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
    <ActionNote
      severity={severity}
      long={severity === 'warning'}
      action={
        <Button component={Link} to={to}>
          {label}
        </Button>
      }
    >
      {children}
    </ActionNote>
  );
}
