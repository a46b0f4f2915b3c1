import AddRounded from '@mui/icons-material/AddRounded';
import { Button, type ButtonProps } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { MenuButton } from '../menu-button';

export function AddButton(props: ButtonProps): ReactNode {
  return <Button variant="outlined" startIcon={<AddRounded />} {...props} />;
}

/** For a list that holds several kinds of item. */
export function AddMenu(props: ComponentProps<typeof MenuButton>): ReactNode {
  return <MenuButton variant="outlined" startIcon={<AddRounded />} {...props} />;
}
