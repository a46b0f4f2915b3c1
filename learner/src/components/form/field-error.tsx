import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

export function FieldError({ id, message }: { id: string; message?: string }): ReactNode {
  return (
    message && (
      <Typography id={id} role="alert" variant="body2" sx={{ color: 'error.ink', mt: 0.5 }}>
        {message}
      </Typography>
    )
  );
}
