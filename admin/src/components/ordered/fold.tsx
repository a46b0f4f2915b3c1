import ExpandMoreRounded from '@mui/icons-material/ExpandMoreRounded';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';

interface Fold {
  open: boolean;
  toggle: () => void;
}

/** Opens by itself when something inside needs attention, and stays open once that is put right. */
export function useFold(startsOpen: boolean, needed: boolean): Fold {
  const [open, setOpen] = useState(startsOpen);
  if (needed && !open) setOpen(true);
  return { open, toggle: () => setOpen(!open) };
}

export function FoldButton({
  id,
  open,
  toggle,
  children,
}: Fold & { id?: string; children: ReactNode }): ReactNode {
  return (
    <Button
      id={id}
      aria-expanded={open}
      onClick={toggle}
      startIcon={<ExpandMoreRounded sx={{ rotate: open ? '0deg' : '-90deg' }} />}
      sx={{
        '&&': { px: 0.5 },
        color: 'text.primary',
        textAlign: 'left',
        justifyContent: 'flex-start',
      }}
    >
      <span>{children}</span>
    </Button>
  );
}
