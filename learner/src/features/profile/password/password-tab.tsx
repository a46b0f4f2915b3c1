import { Box } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { column } from '../section';
import { PasswordForm } from './password-form';
import { SignOutEverywhere } from './sign-out-everywhere';

export function PasswordTab(): ReactNode {
  // A new key empties the form.
  const [changes, setChanges] = useState(0);
  return (
    <Box sx={column}>
      <PasswordForm key={changes} onChanged={() => setChanges(changes + 1)} />
      <SignOutEverywhere />
    </Box>
  );
}
