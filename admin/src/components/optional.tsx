import { Button, Stack } from '@mui/material';
import { type ReactNode, useId, useState } from 'react';
import { focusFieldIn } from './focus';

interface OptionalProps {
  /** The button that stands in for the fields. */
  label: string;
  icon: ReactNode;
  /** They hold something. Emptying them does not hide them again. */
  used: boolean;
  children: ReactNode;
}

/** Fields that most people leave empty. */
export function Optional({ label, icon, used, children }: OptionalProps): ReactNode {
  const id = useId();
  const [shown, setShown] = useState(used);
  if (used && !shown) setShown(true);
  if (shown)
    return (
      <Stack id={id} spacing={2} sx={{ width: '100%' }}>
        {children}
      </Stack>
    );
  const show = (): void => {
    setShown(true);
    focusFieldIn(id);
  };
  return (
    <Button startIcon={icon} onClick={show} sx={{ alignSelf: 'flex-start', my: -0.75, ml: -1 }}>
      {label}
    </Button>
  );
}
