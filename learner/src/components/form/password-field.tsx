import VisibilityOffRounded from '@mui/icons-material/VisibilityOffRounded';
import VisibilityRounded from '@mui/icons-material/VisibilityRounded';
import { IconButton } from '@mui/material';
import { type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useWording } from '../../lib/i18n/use-wording';
import { type FieldProps, TextField } from './text-field';

export function PasswordField<Values extends FieldValues>(
  props: FieldProps<Values> & { autoComplete: 'current-password' | 'new-password' },
): ReactNode {
  const { t } = useWording();
  const [shown, setShown] = useState(false);
  return (
    <TextField
      {...props}
      type={shown ? 'text' : 'password'}
      endAdornment={
        <IconButton
          aria-label={t('auth.showTyped')}
          aria-pressed={shown}
          onClick={() => setShown(!shown)}
          sx={{ mr: -1.25 }}
        >
          {shown ? <VisibilityOffRounded /> : <VisibilityRounded />}
        </IconButton>
      }
    />
  );
}
