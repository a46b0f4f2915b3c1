import { Button, Menu } from '@mui/material';
import { type ReactNode, useState } from 'react';

interface Props {
  label: string;
  face: ReactNode;
  /** Menu items. Choosing one closes the menu. */
  children: ReactNode;
}

export function MenuButton({ label, face, children }: Props): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = (): void => setAnchor(null);
  return (
    <>
      <Button
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ flex: 'none', gap: 0.75, px: 0.75, color: 'text.secondary', fontSize: '0.875rem' }}
      >
        {face}
      </Button>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        onClose={close}
        onClick={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      >
        {children}
      </Menu>
    </>
  );
}
