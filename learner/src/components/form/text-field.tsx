import { InputBase, type InputBaseProps } from '@mui/material';
import type { ReactNode } from 'react';
import { type FieldValues, type Path, useController } from 'react-hook-form';
import type { ServerForm } from '../../lib/form';
import { Labelled } from './labelled';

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
  const {
    field: { ref, ...field },
    fieldState: { error },
  } = useController({ control: form.fields.control, name });
  return (
    <Labelled label={label} error={error?.message}>
      {(ties) => (
        <InputBase
          {...field}
          {...input}
          {...ties}
          inputRef={ref}
          fullWidth
          error={Boolean(error)}
          inputProps={
            input.multiline
              ? {}
              : { inputMode, autoCapitalize: 'none', spellCheck: false, ...input.inputProps }
          }
        />
      )}
    </Labelled>
  );
}
