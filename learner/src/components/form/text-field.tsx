import { Box, InputBase, type InputBaseProps } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { type FieldValues, type Path, useController } from 'react-hook-form';
import type { ServerForm } from '../../lib/form';
import { FieldError } from './field-error';

export interface FieldProps<Values extends FieldValues> {
  form: ServerForm<Values>;
  name: Path<Values>;
  label: string;
}

type InputProps = Pick<
  InputBaseProps,
  | 'type'
  | 'autoComplete'
  | 'inputMode'
  | 'endAdornment'
  | 'sx'
  | 'inputProps'
  | 'multiline'
  | 'minRows'
>;

export function TextField<Values extends FieldValues>({
  form,
  name,
  label,
  inputMode,
  ...input
}: FieldProps<Values> & InputProps): ReactNode {
  const id = useId();
  const {
    field: { ref, ...field },
    fieldState: { error },
  } = useController({ control: form.fields.control, name });
  return (
    <div>
      <Box component="label" htmlFor={id} sx={{ display: 'block', fontWeight: 700, mb: 0.5 }}>
        {label}
      </Box>
      <InputBase
        {...field}
        {...input}
        id={id}
        inputRef={ref}
        fullWidth
        error={Boolean(error)}
        aria-describedby={error && `${id}-error`}
        inputProps={
          input.multiline
            ? {}
            : { inputMode, autoCapitalize: 'none', spellCheck: false, ...input.inputProps }
        }
      />
      <FieldError id={`${id}-error`} message={error?.message} />
    </div>
  );
}
