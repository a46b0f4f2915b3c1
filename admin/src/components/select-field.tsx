import { TextField, type TextFieldProps } from '@mui/material';
import type { ReactNode } from 'react';

interface SelectFieldProps<Value extends string> extends Omit<
  TextFieldProps<'outlined'>,
  'variant' | 'value' | 'onChange'
> {
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
  /** Names a field that has no visible label. */
  name?: string;
}

/** The browser's own picker, which is the quickest on a phone and by keyboard. */
export function SelectField<Value extends string>({
  options,
  onChange,
  name,
  ...props
}: SelectFieldProps<Value>): ReactNode {
  return (
    <TextField
      {...props}
      select
      slotProps={{ select: { native: true }, htmlInput: { 'aria-label': name } }}
      onChange={({ target }) => {
        const chosen = options.find(([value]) => value === target.value);
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </TextField>
  );
}
