import { FormControl, FormControlLabel, FormHelperText, Switch } from '@mui/material';
import type { ReactNode } from 'react';
import { useInput } from 'react-admin';
import type { InputProps } from '../definition';

export function SwitchInput({ source, label, hint }: InputProps): ReactNode {
  const { id, field, fieldState } = useInput({ source });
  return (
    <FormControl error={fieldState.invalid}>
      <FormControlLabel
        label={label}
        slotProps={{ typography: { sx: { fontWeight: 700 } } }}
        control={
          <Switch
            checked={field.value === true}
            onChange={(_, checked) => field.onChange(checked)}
            slotProps={{ input: { role: 'switch', 'aria-describedby': id } }}
          />
        }
      />
      <FormHelperText id={id}>{fieldState.error?.message ?? hint}</FormHelperText>
    </FormControl>
  );
}
