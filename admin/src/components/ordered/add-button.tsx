import AddRounded from '@mui/icons-material/AddRounded';
import { Button, type ButtonProps } from '@mui/material';
import type { ReactNode } from 'react';

export function AddButton(props: ButtonProps): ReactNode {
  return <Button variant="outlined" startIcon={<AddRounded />} {...props} />;
}
