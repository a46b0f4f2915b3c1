import { Checkbox, FormControlLabel } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { type FieldValues, useController } from 'react-hook-form';
import { FieldError } from './field-error';
import type { FieldProps } from './text-field';

export function CheckField<Values extends FieldValues>({
  form,
  name,
  label,
}: FieldProps<Values>): ReactNode {
  const id = useId();
  const {
    field: { ref, value, ...field },
    fieldState: { error },
  } = useController({ control: form.fields.control, name });
  const input = { ref, 'aria-invalid': Boolean(error), 'aria-describedby': error && id };
  return (
    <div>
      <FormControlLabel
        label={label}
        sx={{ mr: 0 }}
        control={<Checkbox {...field} checked={value === true} slotProps={{ input }} />}
      />
      <FieldError id={id} message={error?.message} />
    </div>
  );
}
