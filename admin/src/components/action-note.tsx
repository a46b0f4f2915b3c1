import { Alert, Box } from '@mui/material';
import type { ReactNode } from 'react';

interface ActionNoteProps {
  severity?: 'info' | 'warning';
  /** It takes the whole width of a phone, and sends the button below. */
  long?: boolean;
  action: ReactNode;
  children: string;
}

/** A note with a button at its end. */
export function ActionNote({
  severity = 'info',
  long,
  action,
  children,
}: ActionNoteProps): ReactNode {
  return (
    <Alert
      severity={severity}
      role="note"
      sx={{ mb: 1.5, py: 0 }}
      slotProps={{
        icon: { sx: { py: 0, mt: long ? { xs: 1.25, sm: 1.875 } : 1.875 } },
        message: {
          sx: { flex: 1, display: 'flex', flexWrap: 'wrap', alignItems: 'center', py: 0.5 },
        },
      }}
    >
      <Box sx={{ flex: long ? '1 1 280px' : '1 1 120px', py: 0.75 }}>{children}</Box>
      <Box sx={{ ml: 'auto', whiteSpace: 'nowrap' }}>{action}</Box>
    </Alert>
  );
}
