import { Button, type ButtonProps, Menu, MenuItem } from '@mui/material';
import { type ReactNode, useState } from 'react';

interface MenuChoice {
  key: string;
  label: ReactNode;
  selected?: boolean;
  choose: () => void;
}

export function MenuButton({
  choices,
  ...button
}: ButtonProps & { choices: MenuChoice[] }): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <Button
        {...button}
        aria-haspopup="menu"
        aria-expanded={Boolean(anchor)}
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {choices.map(({ key, label, selected, choose }) => (
          <MenuItem
            key={key}
            selected={selected}
            sx={{ whiteSpace: 'normal' }}
            onClick={() => {
              setAnchor(undefined);
              choose();
            }}
          >
            {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
