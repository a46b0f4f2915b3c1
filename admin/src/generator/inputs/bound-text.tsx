import { TextField, type TextFieldProps } from '@mui/material';
import type { ReactNode } from 'react';
import { langOf } from '../../components/user-text';
import { type Bound, messageOf } from './bound';

interface BoundTextProps extends Pick<
  TextFieldProps,
  'label' | 'required' | 'multiline' | 'minRows' | 'maxRows' | 'inputRef' | 'onBlur'
> {
  bound: Bound<string>;
  hint?: string;
  /** Names a field that has no visible label. */
  name?: string;
  inputMode?: 'decimal' | 'numeric';
  /** Stands inside the field, at its end. */
  button?: ReactNode;
}

export function BoundText({
  bound,
  hint,
  name,
  inputMode,
  button,
  ...field
}: BoundTextProps): ReactNode {
  const message = messageOf(bound.error);
  return (
    <TextField
      {...field}
      value={bound.value}
      onChange={({ target }) => bound.onChange(target.value)}
      error={Boolean(message)}
      helperText={message ?? hint}
      autoComplete="off"
      slotProps={{
        htmlInput: { lang: langOf(bound.value), 'aria-label': name, inputMode },
        input: { endAdornment: button },
      }}
    />
  );
}
