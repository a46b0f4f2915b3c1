import ArrowBackRounded from '@mui/icons-material/ArrowBackRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function BackLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Button
      component={Link}
      to={to}
      startIcon={<ArrowBackRounded />}
      sx={{ mt: -1.5, ml: -1.5, color: 'text.secondary', fontSize: '0.9375rem' }}
    >
      {children}
    </Button>
  );
}
