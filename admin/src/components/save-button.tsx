import { Button, type ButtonProps } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import type { ReactNode } from 'react';

export function SaveButton(props: ButtonProps): ReactNode {
  // Counts uploads too, so that a record is never saved without the file that is on its way.
  const busy = useIsMutating() > 0;
  return <Button type="submit" variant="contained" disabled={busy} {...props} />;
}
